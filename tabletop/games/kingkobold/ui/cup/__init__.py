"""The screens of the King's Cup."""
