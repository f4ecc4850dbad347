"""Telegram, on aiogram. Tested against a stand-in server, never against Telegram itself."""
