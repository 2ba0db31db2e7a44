"""What the editor shows of a deck's balance."""
