"""The arena: fights, and the roll for who goes first."""
