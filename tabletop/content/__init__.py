"""Tiled and TOML files in, engine values out."""
