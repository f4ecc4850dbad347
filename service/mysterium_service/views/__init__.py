"""What one person may know, and may do now. Whatever is shown is built from these alone.

Nothing reaches a view unless it is copied in by name.
"""
