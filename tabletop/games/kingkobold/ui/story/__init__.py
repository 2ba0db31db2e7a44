"""The picture book that opens a player's first race, and its storyteller."""
