"""Makes the terrain's pictures and tilesets."""
