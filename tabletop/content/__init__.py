"""What all decks and pictures share."""
