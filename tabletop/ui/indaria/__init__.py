"""King Kobold on screen."""
