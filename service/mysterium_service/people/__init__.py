"""People: who they are to us, their preferences and their record."""
