"""A race on paper."""
