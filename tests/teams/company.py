"""An organiser and her colleagues, on the bench."""

from mysterium_service.store import events, games, people, places, series
from tests.harness.bench import answer
from tests.harness.memory import ACCOUNT
from tests.harness.party import Party, find


def sign_up(bench, count, words="in 10m 45m"):
    olga = bench.person("Olga", zone="Europe/Madrid")
    olga.type(f"event {words}")
    crowd = [bench.person(f"P{number}") for number in range(count)]
    for person in crowd:
        person.tap(find(person.group, button="Sign up"), "Sign up")
    return olga, crowd


def event_of(bench):
    with bench.database.read() as db:
        return events.open_at(db, places.find(db, ACCOUNT, "club").id)


def series_of(bench):
    with bench.database.read() as db:
        return series.at(db, places.find(db, ACCOUNT, "club").id)


def threads(bench):
    return [address for address in bench.chats if address.startswith("club/+")]


def party_in(bench, thread):
    """Those who were last dealt in there."""
    heading = posted(bench, " this thread", thread).message
    names = heading.text.partition(": ")[2].partition(". ")[0].split(", ")
    return Party(bench.person(name, thread) for name in names)


def posts(bench, text, chat="club"):
    return [each for each in bench.chats.get(chat, ()) if text in each.message.text]


def posted(bench, text, chat="club"):
    return posts(bench, text, chat)[-1]


def tables_of(bench):
    with bench.database.read() as db:
        found = (games.get(db, entry.game) for entry in event_of(bench).tables)
        return [table for table in found if table]


def make_moves(bench, person, table, right=True):
    """Type whatever the table awaits from them. Says whether there was anything."""
    with bench.database.read() as db:
        me = next(n for n, p in enumerate(table.players) if _is(db, p.present, person))
    game = table.game
    if me == 0:
        waiting = [s for s in game.searching if s.fresh is None and game.phase == "visions"]
        moves = [f"vision {seat.colour} 1" for seat in waiting]
        moves += ["culprit 1 1 2 3"] if game.phase == "culprit" else []
    elif game.phase == "vote":
        moves = [] if me in game.finale.votes else ["vote 1"]
    elif game.phase in ("hourglass", "last-call"):
        moves = [
            f"guess {_guess(game, seat, right)} {seat.colour}"
            for seat in game.seats_of(me)
            if seat.seeks and not seat.guess
        ]
        moves = moves or ([] if me in game.ready or game.phase == "last-call" else ["ready"])
    else:
        moves = []
    for move in moves:
        person.type(move, private=True)
    return bool(moves)


def seat_of(bench, person):
    """The open table at which they are playing."""
    with bench.database.read() as db:
        playing = (table for table in tables_of(bench) if table.open)
        return next((t for t in playing if any(_is(db, p, person) for p in t.present)), None)


def play(bench, people, right=True):
    """Everyone makes every move that is theirs now."""
    for person in people:
        while event_of(bench) and (table := seat_of(bench, person)):
            if not make_moves(bench, person, table, right):
                break


def finish(bench, thread):
    """Its people win. Returns them, as they type in the channel."""
    crowd = [bench.person(each.name) for each in party_in(bench, thread).viewers]
    while bench.table(thread).open:
        play(bench, crowd)
    return crowd


def _guess(game, seat, right):
    number = answer(game, seat)
    left = [game.candidates[seat.seeks].index(card) + 1 for card in _open(game, seat)]
    return number if right else min(left, key=lambda each: each == number)


def _open(game, seat):
    taken = {card for other in game.seats for card in other.sleeve}
    return [c for c in game.candidates[seat.seeks] if c not in taken and c not in seat.ruled_out]


def _is(db, number, person):
    known = people.by_id(db, number) if number else None
    return known is not None and known.handle == person.handle
