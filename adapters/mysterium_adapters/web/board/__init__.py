"""The board: a steady screen on which people tap the cards. Its scripts are in static/board."""
