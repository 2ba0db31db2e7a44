"""Playing a match, and looking back on it."""
