"""Kapitan Bomba's cards in the card editor."""
