"""Homework that differs for each student, and is marked without running their code."""
