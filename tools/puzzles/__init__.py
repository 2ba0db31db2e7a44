"""Finds and checks the shipped puzzles. `__main__.py` says how."""
