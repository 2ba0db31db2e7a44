"""Changes to a Tiled map, which leave the rest of its file as it was."""
