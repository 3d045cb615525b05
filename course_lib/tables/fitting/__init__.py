"""The parts of `fit`: from a table of cells to a model that explains itself."""
