"""What players say to each other at a table: emotes, set phrases, and asking for a rematch."""
