"""Sticks, a whole game in one folder: take one to three, and whoever takes the last one wins."""

from tabletop.play.registry import Listing

LISTING = Listing(__name__, "Sticks", "Take the last one", "menu/backdrop", {"a": "Al", "b": "Bo"})
