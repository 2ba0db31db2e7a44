"""One match, and what a game must supply."""
