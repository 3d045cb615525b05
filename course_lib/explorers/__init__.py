"""Pictures with sliders. explorer.py is the mechanism that they share."""
