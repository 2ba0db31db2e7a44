"""Making, choosing and previewing boards and decks."""
