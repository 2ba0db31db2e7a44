"""The screens of playing alone: the campaigns, the puzzles and the daily duel."""
