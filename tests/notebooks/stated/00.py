"""Numbers that lesson 00 states and no cell shows."""

SUPPOSED = [1200, 40, 400, 20, 45, -1]
