"""A deck's balance: its dead and too strong cards, and planets that even it out."""
