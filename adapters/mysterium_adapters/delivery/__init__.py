"""Carries the outbox to the platforms, within their limits."""
