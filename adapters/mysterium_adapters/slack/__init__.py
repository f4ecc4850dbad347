"""Slack, through slack-bolt. Nothing outside this package imports its SDK."""
