"""The special cards' own animations: written as key frames, chosen by picture, and drawn."""
