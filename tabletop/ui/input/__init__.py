"""What the mouse, the keyboard and gamepads point at and press."""
