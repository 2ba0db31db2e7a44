"""The reason for a hint: how its turn differs from the next best, by the player's view alone."""
