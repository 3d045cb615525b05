"""The short questions: one file for each lesson, which lists its QUESTIONS."""
