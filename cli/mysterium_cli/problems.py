"""Faults that the host can mend. They are shown as one line, with no traceback."""


class Problem(Exception):
    """Its message names the cause, and what to do."""
