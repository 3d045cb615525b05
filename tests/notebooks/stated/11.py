"""Numbers that lesson 11 states and no cell shows."""

SUPPOSED = [1200, 0.999]
