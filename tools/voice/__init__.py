"""Records the storyteller's English lines."""
