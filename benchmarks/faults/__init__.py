"""Plays many games on real processes while they are killed and frozen, then audits the result."""
