"""From a file as people save it to a table of numbers and text. Start at read.py."""
