"""The project of lesson 19: its data, its benchmarks, and a score given once."""
