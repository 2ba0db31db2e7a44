"""The end of a race, with its awards."""
