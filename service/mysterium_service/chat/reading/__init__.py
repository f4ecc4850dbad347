"""A command's words as a typed action. A reader sees only the sender's own view."""
