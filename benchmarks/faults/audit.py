"""What must be true after a fault run. Each check yields a line for each breach."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from sqlalchemy import Connection, text

from mysterium_service.chat.commands import Request
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine.deal import deal
from mysterium_service.engine.moves import Guess, TimeUp
from mysterium_service.engine.play import play
from mysterium_service.pipeline.entries import BODY
from mysterium_service.store import games, journal, places
from mysterium_service.tables.signals import Ring
from tests.standins.viewer import Message

from .players import HOURGLASS, Players

# Triggers keep a ledger that the service knows nothing of, and that commits when it does.
LEDGER = """
CREATE TABLE ledger (id bigserial, what text, subject text, body text, at float8);
CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE new_row jsonb := to_jsonb(NEW);
BEGIN
    INSERT INTO ledger (what, subject, body, at) VALUES (
        TG_ARGV[0], new_row ->> TG_ARGV[1], new_row ->> TG_ARGV[2],
        extract(epoch FROM clock_timestamp()));
    RETURN NULL;
END $$;
CREATE TRIGGER a AFTER INSERT ON journal
    FOR EACH ROW EXECUTE FUNCTION note('received', 'key', 'body');
CREATE TRIGGER b AFTER UPDATE OF pending ON journal
    FOR EACH ROW EXECUTE FUNCTION note('applied', 'key');
CREATE TRIGGER c AFTER INSERT ON history
    FOR EACH ROW EXECUTE FUNCTION note('move', 'game_id', 'move');
"""
_SECRETS = ("must find", "Choose the culprit", "Your screen,")
_LASTING = ("Pause", "More…")  # buttons of panels that are never edited
_ENDINGS = ("You win!", "The mystery stays unsolved")


def breaches(db: Connection, tables: Sequence[Players]) -> list[str]:
    found = [*_commands(db, tables)]
    for players in tables:
        checks = (_game, _clock, _chats, _secrets) if players.done else ()
        found += [f"{players.address}: {line}" for check in checks for line in check(db, players)]
        found += [] if players.done else [f"{players.address}: the game did not end"]
    return found


def _ledger(db: Connection, what: str) -> list[tuple[str, str, float]]:
    query = text("SELECT subject, body, at FROM ledger WHERE what = :what ORDER BY id")
    return [(row.subject, row.body, row.at) for row in db.execute(query, {"what": what})]


def _commands(db: Connection, tables: Sequence[Players]) -> Iterator[str]:
    applied = Counter(key for key, _, _ in _ledger(db, "applied"))
    heard = 0
    for key, body, at in _ledger(db, "received"):
        entry = BODY.validate_json(body)
        heard += isinstance(entry, Request) and entry.command.verb != "hello"  # Start, on Telegram
        if applied[key] != 1:
            yield f"{key} was applied {applied[key]} times"
        if isinstance(entry, Ring) and at < entry.due:
            yield f"{entry.subject} rang {entry.due - at:.3f} s early"
    if heard != (typed := sum(len(players.typed) for players in tables)):
        yield f"{typed} commands were typed, and {heard} were journalled"
    yield from (f"{entry.key} was set aside: {entry.fault}" for entry in journal.aside(db))


def _game(db: Connection, players: Players) -> Iterator[str]:
    assert players.table
    stored, deck = players.table.playing, builtin_deck()
    moves = games.moves_of(db, players.table.id)
    game = deal(stored.setup, stored.seed, deck.candidates, deck.visions)
    for move in moves:
        game, _ = play(game, move)
    if game != stored:
        yield "the game differs from its replay"
    typed = sum(command.startswith("guess") for _, _, command in players.typed)
    made = sum(isinstance(move, Guess) for move in moves)
    if not players.by_clock and (made != typed or TimeUp() in moves or game.result != "won"):
        yield f"{typed} guesses were typed and {made} made, and the game was {game.result}"


def _clock(db: Connection, players: Players) -> Iterator[str]:
    """Time is up a whole hourglass after the last vision, and again only after a last call."""
    assert players.table
    moves = [(move, at) for game, move, at in _ledger(db, "move") if game == players.table.id]
    marks = [(move, at) for move, at in moves if move in ("GiveVision", "TimeUp")]
    for (earlier, start), (later, end) in pairwise(marks):
        # The ledger's time for a move is a little after the time that the worker gave it.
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
    ghost, *psychics = players.people
    seen = [m.text for m in (*ghost.group(), *_shown(db, players))]
    seen += [m.text for p in psychics for m in p.private()]
    seen += [answer for person in psychics for answer in person.answers()]
    yield from (f"a secret leaked: {s!r}" for s in seen if any(word in s for word in _SECRETS))
