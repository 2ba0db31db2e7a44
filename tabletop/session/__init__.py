"""A match with its seats, its save and the driver that takes its turns."""
