"""What a stranger may ask of the page. docs/browser.md states these."""

from mysterium_service.pace.calendar import DAY, MINUTE

TALK_LENGTH = 500  # characters
FRAME_BYTES = 8 * 1024
TITLE_LENGTH = 32

ROOMS = 5000
ROOMS_A_PERSON = 20  # that they opened
PEOPLE_A_ROOM = 50
PAGES = 10_000  # connected to one process, if it may open enough files
PAGES_AN_ADDRESS = 0.5  # of those
PAGES_A_PERSON = 10
SESSIONS = 20  # of one person; another ends the one that was seen least lately

# Seconds between two rounds of a room's talk, for each person or page in it. Lines wait and go
# together, so that no crowd costs more than 100 frames a second.
TALK_PAUSE = 0.01

# Rates, as so many in so many seconds. MYSTERIUM_RATE_FACTOR scales them.
ENTRIES = 60, 60  # from one network address
ROOMS_OPENED = 50, DAY  # from one network address: too few to fill the house before they close
GUESSES = 10, 60  # at a typed code, from one network address
CALLS = 60, 60  # to /me
TALK = 15, 15
FRAMES = 100, 10
CONNECTIONS = 60, 60
PICTURES = 240, 60
LOOKS = 6000, 60  # at an event's pages, from one network address: 200 of them, left open
DECK_CALLS = 300, 60
DECK_PICTURES = 1000, 60
UPLOADED = 1000, DAY  # pictures, from one network address

UPLOADS, UPLOADS_AN_ADDRESS, UPLOADS_A_PERSON = 12, 8, 2  # at once, to one process
UPLOAD_TIME, UPLOAD_SILENCE = 15 * MINUTE, 30  # to send one file, and its longest pause

MESSAGES_KEPT = 300  # in one chat: so many panels, and so many lines of talk
ANSWERS_KEPT = 120  # seconds; long enough for a page that is reconnecting
ROOMS_KEPT = 30 * DAY
UNPLAYED_ROOMS_KEPT = DAY
PEOPLE_KEPT = 365 * DAY
PUSH_LIFE = 2 * DAY  # here and at its service, in all

CODE_LIFE = 5 * MINUTE
LAUNCH_LIFE = DAY  # of a session that goes unseen, in a Mini App
LINK_LIFE = 30 * DAY  # and elsewhere, for someone whose chat can give them another
