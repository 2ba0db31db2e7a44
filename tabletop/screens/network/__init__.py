"""The screens of a game between computers."""
