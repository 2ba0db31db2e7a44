"""Kapitan Bomba on screen."""
