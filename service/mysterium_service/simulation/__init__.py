"""Games played on the engine alone."""
