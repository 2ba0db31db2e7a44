"""What a race brings each player, and the book that keeps it."""
