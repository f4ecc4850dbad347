"""Plays many games on real processes while they are killed, then audits what happened."""
