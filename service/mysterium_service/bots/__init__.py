"""Players that give and read picture clues, from a view alone."""
