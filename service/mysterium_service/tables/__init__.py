"""A table: a game with its lobby, its roster of people and bots, and its pace.

Frozen state, with no words and no I/O. Start at `decide.py`.
"""
