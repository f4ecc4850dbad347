"""The browser: rooms that need no account, served by the service itself."""
