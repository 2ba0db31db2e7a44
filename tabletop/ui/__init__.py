"""The toolkit: drawing, input, widgets and the window. It knows no screen and no game."""

INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
