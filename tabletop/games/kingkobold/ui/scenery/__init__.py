"""The land's own life, and poking it."""
