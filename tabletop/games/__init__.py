"""One folder for each game. Only its `ui` draws."""
