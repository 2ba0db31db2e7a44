"""Sound, speech and the desktop."""
