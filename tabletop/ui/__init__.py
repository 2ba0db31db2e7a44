"""The window. Scenes draw and animate; they hold no rule."""

INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
