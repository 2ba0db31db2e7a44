"""Choosing a picture for a board or a card: one of ours, a photo, or a drawing."""
