"""Where things go in each picture."""
