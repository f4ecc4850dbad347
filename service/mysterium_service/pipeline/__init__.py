"""A command's way from receipt to result. Nothing here knows a queue or a platform."""
