"""Numbers that lesson 09 states and no cell shows."""

SUPPOSED = [100, 200, 300, 400, 0.816, 80_000, 40_000]
SUPPOSED += [
    0.95,
    0.61,
    0.63,
    0.84,
    0.79,
    0.75,
    0.80,
    0.74,
    0.76,
]  # the table of models
