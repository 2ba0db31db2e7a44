"""Cropping photos and drawing, with Pillow and no window. The main menu imports none of it."""
