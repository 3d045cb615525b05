"""Numbers in lesson 12 that no cell shows."""

SUPPOSED = [-200]
