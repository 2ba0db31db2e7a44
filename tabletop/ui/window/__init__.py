"""The main loop, and the stack of scenes that it shows."""
