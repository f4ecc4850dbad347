"""How much one person or chat may ask for. docs/hosting.md states these."""

COMMANDS_AT_ONCE = 40  # a person's burst
COMMANDS_A_SECOND = 2  # and their pace after it
GAMES_AN_HOUR = 30  # opened in one chat
TABLES_A_PERSON = 20  # open at once
REQUEST_BYTES = 256 * 1024
WAITING = 20  # for a seat at one table
GUESTS = 20  # at a table in a chat
WATCHERS = 100  # from that chat, on its board
EVENT_GUESTS = 50
