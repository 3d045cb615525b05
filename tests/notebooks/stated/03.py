"""Numbers that lesson 03 states and no cell shows."""

SUPPOSED = [-1, 25, 10.76, -0.5, 2400, 2600, 2800]
