"""Kapitan Bomba, a card duel: its files, words, lessons and screens."""
