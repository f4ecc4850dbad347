"""What must be true after a fault run. Each check yields a line for each breach."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from sqlalchemy import Connection

from mysterium_service.chat.commands import Request
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine.deal import deal
from mysterium_service.engine.moves import Guess, TimeUp
from mysterium_service.engine.play import play
from mysterium_service.pipeline.entries import BODY
from mysterium_service.store import games, journal, places
from mysterium_service.tables.signals import Ring
from tests.standins.viewer import Message

from . import board_audit, ledger
from .ledger import Ledger
from .players import HOURGLASS, Players
from .stage import Struck

_SECRETS = ("must find", "Choose the culprit", "Your screen,")
_LASTING = ("Pause", "More…")  # buttons of panels that are never edited
_ENDINGS = ("You win!", "The mystery stays unsolved")
_TAKEOVER = 40  # seconds in which a frozen process's work must go to its spare


def breaches(db: Connection, tables: Sequence[Players], faults: Sequence[Struck]) -> list[str]:
    notes = ledger.read(db)
    found = [*commands(db, notes, tables), *takeovers(notes, faults)]
    frames = Counter(note.subject.rpartition("/")[2] for note in notes["received"])
    for players in tables:
        lines = [*board_audit.breaches(players, frames)]
        if players.table is None or players.table.open:
            lines.append(f"the game did not end: {_state(db, players)}")
        else:
            lines += [*_game(db, players), *_clock(notes, players)]
            lines += [*_chats(db, players), *_secrets(db, players)] if players.people else []
        found += [f"table {players.name} ({type(players).__name__}): {line}" for line in lines]
    return found


def commands(db: Connection, notes: Ledger, tables: Sequence[Players]) -> Iterator[str]:
    applied = Counter(note.subject for note in notes["applied"])
    heard = 0
    for key, body, _, at in notes["received"]:
        entry = BODY.validate_json(body)
        if isinstance(entry, Request) and not entry.board:
            heard += entry.command.verb != "hello"  # Start, on Telegram
        if applied[key] != 1:
            yield f"{key} was applied {applied[key]} times"
        if isinstance(entry, Ring) and at < entry.due:
            yield f"{entry.subject} rang {entry.due - at:.3f} s early"
    if heard != (typed := sum(players.typed for players in tables)):
        yield f"{typed} commands were typed, and {heard} were journalled"
    yield from (f"{entry.key} was set aside: {entry.fault}" for entry in journal.aside(db))


def takeovers(notes: Ledger, faults: Sequence[Struck]) -> Iterator[str]:
    """One frozen process of two holds nothing up until it thaws."""
    applied = {note.subject: note.at for note in notes["applied"]}
    for fault in faults:
        if not fault.has_spare or fault.end - fault.start < _TAKEOVER:
            continue
        early = [note.subject for note in notes["received"] if note.at < fault.end - _TAKEOVER]
        if held := [key for key in early if applied.get(key, 0) > fault.end]:
            yield f"{fault.name}: {len(held)} commands waited for it to thaw"
        if not any(fault.end - _TAKEOVER / 2 < at < fault.end for at in applied.values()):
            yield f"{fault.name}: nothing was applied until it thawed"


def _state(db: Connection, players: Players) -> str:
    if not (table := players.table):
        return "it never opened"
    moment = table.game and (table.game.hour, table.game.phase, table.game.all_guessed)
    moves = games.moves_of(db, table.id)[-4:]
    return (
        f"{moment=}, {table.turned=}, {table.asleep=}, {table.countdown=}, {moves=},"
        f" after {sorted(players.made)[-8:]}"
    )


def _game(db: Connection, players: Players) -> Iterator[str]:
    assert players.table
    stored, deck = players.table.playing, builtin_deck()
    moves = games.moves_of(db, players.table.id)
    game = deal(stored.setup, stored.seed, deck.candidates, deck.visions)
    for move in moves:
        game, _ = play(game, move)
    if game != stored:
        yield "the game differs from its replay"
    typed = sum(command.startswith("guess") for _, _, command in players.made)
    made = sum(isinstance(move, Guess) for move in moves)
    if not players.by_clock and (made != typed or TimeUp() in moves or game.result != "won"):
        yield f"{typed} guesses were typed and {made} made, and the game was {game.result}"


def _clock(notes: Ledger, players: Players) -> Iterator[str]:
    """Time is up a whole hourglass after the last vision, and again only after a last call."""
    assert players.table
    moves = [note for note in notes["move"] if note.subject == players.table.id]
    marks = [note for note in moves if note.body in ("GiveVision", "TimeUp")]
    for (_, earlier, start, _), (_, later, _, end) in pairwise(marks):
        # The ledger's time for a move may be a little after the time that the worker gave it.
        least = HOURGLASS if earlier == "GiveVision" else HOURGLASS / 2 - 1
        if later == "TimeUp" and end - start < least:
            yield f"time was up {end - start:.1f} s after {earlier}"


def _shown(db: Connection, players: Players) -> list[Message]:
    """The messages of the game's chat, or of its thread."""
    assert players.table
    ghost, thread = players.people[0], places.get(db, players.table.place).address.partition("/")[2]
    return list((ghost.in_thread(thread) if thread else ghost).group())


def _chats(db: Connection, players: Players) -> Iterator[str]:
    """Every panel is there, in order, and at rest. A lost answer may have left a second copy."""
    assert players.table
    game, messages = players.table.playing, _shown(db, players)
    wanted = ["Hour 1 of 7"]
    for hour in game.hours:
        vision = rf"Hour {hour.number}: a vision for \S+ "
        wanted += [vision + answer.seat.title() for answer in hour.answers]
        wanted.append(f"Hour {hour.number}: the answers")
    wanted += ["Who is the culprit"] if game.finale else []
    at_rest = iter(m.text for m in messages if all(b.label in _LASTING for b in m.buttons))
    for pattern in wanted:
        if not any(re.search(pattern, shown) for shown in at_rest):
            seen = [(m.text.partition("\n")[0], len(m.buttons)) for m in messages]
            yield f"{pattern!r} is not in its place, without spent buttons, in {seen}"
            break
    if not any(ending in m.text and m.picture for m in messages for ending in _ENDINGS):
        yield "the chat does not show the ending"


def _secrets(db: Connection, players: Players) -> Iterator[str]:
    ghost, *psychics = players.people.values()
    seen = [m.text for m in (*ghost.group(), *_shown(db, players))]
    seen += [m.text for p in psychics for m in p.private()]
    seen += [answer for person in psychics for answer in person.answers()]
    yield from (f"a secret leaked: {s!r}" for s in seen if any(word in s for word in _SECRETS))
