"""The deck page, where a group makes its own cards."""
