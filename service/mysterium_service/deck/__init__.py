"""The cards: the built-in deck, and decks that groups bring."""
