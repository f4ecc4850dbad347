"""The whole service in one thread, with people and faults that replay from a seed."""
