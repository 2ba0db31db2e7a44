"""Duels alone, with a set position and goal: the campaigns, the puzzles and the daily duel."""
