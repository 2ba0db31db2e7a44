"""Where a road and its squares go. It knows no file, and its points are complex numbers."""
