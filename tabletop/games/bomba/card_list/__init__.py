"""Cards typed or pasted as a list, and what they make of a deck."""
