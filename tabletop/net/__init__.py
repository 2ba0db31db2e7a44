"""Play between computers. The host runs the engine; a guest gets one seat's view of it."""
