"""Synthesise every sound and piece of music in assets/sounds. See docs/sound.md."""
