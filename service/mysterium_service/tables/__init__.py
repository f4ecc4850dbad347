"""A table: a game with its lobby, its roster of people and bots, and its pace."""
