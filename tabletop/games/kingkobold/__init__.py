"""King Kobold, a dice race: its files, words, lessons and screens."""
