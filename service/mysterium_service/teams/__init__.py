"""Team events: many tables, one start, one end. No words and no I/O."""
