"""A team event in the browser: its shared screen, and its guests."""
