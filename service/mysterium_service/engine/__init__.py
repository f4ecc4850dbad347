"""The rules of the game, with no I/O, no people and no time.

`deal` makes a game, `play` applies a move to it, and `view` shows it to one player.
"""
