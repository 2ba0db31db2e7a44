"""A duel on paper."""
