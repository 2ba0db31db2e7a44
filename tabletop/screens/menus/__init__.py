"""The screens around the games."""

TITLE_PICTURES = "menu/backdrop", "menu/cover-kobold", "menu/cover-bomba"
