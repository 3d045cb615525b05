"""Numbers that lesson 08 states and no cell shows."""

SUPPOSED = [-1, 100, 200, 600, 5000]
