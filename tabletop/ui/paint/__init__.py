"""Drawing. Scenes work in units of a 1920×1080 stage; pixels are made at the window's size."""
