"""Numbers that lesson 04 states and no cell shows."""

SUPPOSED = [4, 7, 6, 10]
