"""The card editor. Each game tells it about its cards by a `Section` for each kind."""
