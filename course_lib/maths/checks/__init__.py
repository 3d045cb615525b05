"""Every check on what the mathematics is given, so that the formulas stay bare."""
