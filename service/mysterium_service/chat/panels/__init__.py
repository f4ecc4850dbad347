"""One builder for each panel. A builder sees a `Viewer`, and so only its viewer's view."""
