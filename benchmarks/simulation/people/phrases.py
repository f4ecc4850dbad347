"""What people type when they are not trying to play well."""

from random import Random

from mysterium_service.chat.commands import TYPED, Verb

_SEATS = ["red", "blue", "green", "yellow"]
_WORDS: dict[Verb, list[str]] = {
    Verb.NEW: ["", "easy", "hard 90s", "days", "relaxed"],
    Verb.GHOST: ["", "off"],
    Verb.ADDBOT: ["", "2"],
    Verb.SOLO: ["", "ghost", "hard"],
    Verb.EVENT: [
        *("", "join", "ghost", "here", "leave", "pause", "resume", "extend", "tables", "screen"),
        *("invite", "invite off", "table 1", "table 1 skip", "table 1 extend", "table 2 status"),
        *("remove Kim", "handover Ann", "start", "end", "series", "skip", "stop", "season"),
    ],
    Verb.VISION: [f"{seat} {slots}" for seat in _SEATS for slots in ("1", "2 7", "")],
    Verb.CROW: ["", "sure", "1 2"],
    Verb.GUESS: ["1", "2", "3", "9", "red 2"],
    Verb.AGREE: _SEATS,
    Verb.DOUBT: _SEATS,
    Verb.WITHDRAW: _SEATS,
    Verb.CULPRIT: ["1 1 2 3", "2 4 5 6", ""],
    Verb.VOTE: ["1", "2", "blue"],
    Verb.CARD: ["suspect 1", "place 3", "weapon 2", "1"],
    Verb.SKIP: ["", "ghost", *_SEATS],
    Verb.SETTINGS: [
        *("", "", "language uk", "language es", "language ru", "language en", "zone Tokyo"),
        *("weekends off", "quiet 22:00-08:00", "reminders off", "rules rulebook", "pace days"),
        *("hourglass 30s", "difficulty hard"),
    ],
    Verb.FORGETME: ["", "sure"],
    Verb.INVITE: ["", "", "off"],
    Verb.REMOVE: ["", "Kim", "Bob"],
    Verb.NEXT: ["", "off"],
    Verb.AWAY: ["", "1h", "3d", "off", "off"],
    Verb.PRACTICE: ["", "ghost", "482 3", "482 agree", "ghost 482 5"],
}
_NONSENSE = ["zz", "-1", "0", "99", "Ann", "sure", "🙂", "place"]
_NO_COMMANDS = [
    "/start",
    "/gues 3",
    "/xyzzy",
    "/guess " + "1 " * 120,
    "2",
    "3",
    "well now",
    "ready?",
]
# These end games, or people, so that too many of them would leave no finales.
RARE = {Verb.END, Verb.FORGETME, Verb.LEAVE, Verb.REMOVE, Verb.AWAY}


def any_line(chance: Random) -> str:
    if chance.random() < 0.12:
        return chance.choice(_NO_COMMANDS)
    verbs = sorted(TYPED)
    weights = [0.3 if verb in RARE else 1 + len(_WORDS.get(verb, ())) / 10 for verb in verbs]
    (verb,) = chance.choices(verbs, weights)
    words = chance.choice(_NONSENSE if chance.random() < 0.08 else _WORDS.get(verb, [""]))
    return f"/{verb} {words}".strip()
