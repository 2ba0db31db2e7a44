"""The other players of a game between computers: emotes, phrases, the chime and the rematch."""
