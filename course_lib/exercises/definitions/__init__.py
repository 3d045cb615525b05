"""One file per exercise. Each defines EXERCISE, and is found by the catalogue."""
