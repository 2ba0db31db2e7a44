"""Tiled maps in, boards out."""
