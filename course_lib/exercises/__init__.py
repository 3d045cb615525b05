"""The exercises, and a checker that says which mistake was made."""
