"""People who do anything at all: tap any button, type nonsense, go quiet, come and go."""

from mysterium_service.chat.buttons import decode
from mysterium_service.chat.commands import TYPED, Verb

_RARE = {Verb.END, Verb.FORGETME, Verb.LEAVE, Verb.PAUSE, Verb.EVENT}
_WORDS = [
    "1",
    "2",
    "3",
    "4",
    "7",
    "9",
    "0",
    "red",
    "blue",
    "green",
    "ghost",
    "place",
    "suspect",
    "Ann",
    "bob",
    "hard",
    "sure",
    "zz",
    "-1",
    "language",
]


def act(chance, person, never=("end",)):
    if chance.random() < 0.2:
        verb = chance.choice(sorted((TYPED - _RARE if chance.random() < 0.9 else _RARE) - {*never}))
        words = chance.sample(_WORDS, chance.randrange(4))
        return person.type(" ".join([verb, *words]), private=chance.random() < 0.5)
    recent = [*person.group()[-8:], *person.private()[-2:]]
    taps = [
        (message, b)
        for message in recent
        for b in message.buttons
        if decode(b.data).verb not in never
    ]
    if not taps:
        return None
    message, button = chance.choice(taps)
    return person.press(button.data, message.private)
