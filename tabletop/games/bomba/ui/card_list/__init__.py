"""The table in which a list of cards is typed."""
