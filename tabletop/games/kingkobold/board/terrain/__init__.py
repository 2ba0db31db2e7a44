"""Turns painted areas into the tiles of `maps/terrain/`."""
