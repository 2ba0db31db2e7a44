"""Sending a board, a deck or a mission as one file, and adding what others send."""
