"""What must be true of the boards after a fault run. Each check yields a line for each breach."""

from collections import Counter
from collections.abc import Iterator

from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine.rules import GHOST
from mysterium_service.engine.state import Game
from tests.standins.viewer import until

from .page import Json, Page
from .players import SEATS, Players

_MOST_BEATS_BEHIND = 2  # ten seconds apart; one may come as the database returns


def breaches(players: Players, journalled: Counter[str]) -> Iterator[str]:
    """`journalled` counts the boards' commands by the ids of their frames."""
    for player, page in players.pages.items():
        found = [*_frames(page, journalled)]
        if players.beats_behind[player] > _MOST_BEATS_BEHIND:
            found.append(f"heard {players.beats_behind[player]} beats while it missed a change")
        if players.table and not players.table.open:
            game = players.table.playing
            found += [*_last_view(page, game), *secrets(page.heard(), player, game)]
        yield from (f"page {player} {line}" for line in dict.fromkeys(found))


def _frames(page: Page, journalled: Counter[str]) -> Iterator[str]:
    if page.sent_away:
        yield f"was sent away with {page.sent_away}"
    for sent in page.sent:
        if journalled[sent] != 1:
            yield f"sent {sent}, which was journalled {journalled[sent]} times"
    yield from (f"was never told what became of {frame}" for frame in page.waiting.values())
    yield from (f"was told {frame['problem']!r}" for frame in page.heard() if "problem" in frame)
    hours = [game["hour"] for frame in page.heard() if (game := _game_in(frame))]
    if hours != sorted(hours):
        yield f"went back in time: it showed the hours {hours}"


def _last_view(page: Page, game: Game) -> Iterator[str]:
    shown = _game_in({"view": page.view})
    if not (shown and shown["ending"] and shown["ending"]["result"] == game.result):
        yield "does not show the ending"
    elif not page.sent_away:
        fresh = page.reopened()
        until(lambda: fresh.view or fresh.sent_away)
        fresh.close()
        if shown != _game_in({"view": fresh.view}):
            yield "ended on another view than it gets when opened again"


def secrets(frames: Iterator[Json], player: int, game: Game) -> Iterator[str]:
    """Until the end. It judges by the stored game, and not by the service's own idea of a view."""
    seats = [seat.colour for seat in game.seats if seat.player == player]
    visions, hour, voting = set(builtin_deck().visions), 0, False
    for frame in frames:
        shown = _game_in(frame)
        if shown and shown["player"] != (player if player < SEATS else None):
            yield f"was shown the view of player {shown['player']}"
        if player == GHOST or (shown and shown["phase"] == "over"):
            continue
        if shown:
            hour, voting = shown["hour"], shown["phase"] == "vote"
            if shown["culprit"] or any(seat["target"] for seat in shown["seats"]):
                yield "was shown a solution"
            if shown["groups"] and any(seat["seeks"] for seat in shown["seats"]):
                yield "was shown the groups during the search"
            if set(shown["votes"]) - set(seats):
                yield "was shown another's vote"
        known = {c for h in game.hours if h.number <= hour for a in h.answers for c in a.vision}
        if voting and seats and game.finale:
            known |= set(game.finale.seen[seats[0]])
        if unseen := visions.intersection(_words_in(frame)) - known:
            yield f"was sent the ghost's cards {sorted(unseen)}"


def _game_in(frame: Json) -> Json | None:
    game: Json | None = ((frame.get("view") or {}).get("table") or {}).get("game")
    return game


def _words_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _words_in(part)
