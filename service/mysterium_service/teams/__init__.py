"""Team events: many tables, one start, one end.

Frozen state, with no words and no I/O. Start at `decide.py`, and for a series at `repeating.py`.
"""
