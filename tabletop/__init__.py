"""All that the two games share, and all that touches the world. Everything here is private."""

__version__ = "0.1.0"

PRODUCT = "Kobold & Bomba"
COMMAND = "kobold-bomba"
