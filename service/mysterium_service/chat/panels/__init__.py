"""One builder for each panel. A builder sees a `Stage`, and so only its viewer's view."""
