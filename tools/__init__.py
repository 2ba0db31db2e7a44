"""Programs that make the assets. The game does not import them."""
