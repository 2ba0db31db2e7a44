"""The window. Scenes draw and animate; they hold no rule."""
