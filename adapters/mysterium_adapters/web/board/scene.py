"""One person's view as a board's JSON. static/board/types.js says what each field means.

It is made from that view alone, so it can tell no secret.
"""

from collections.abc import Iterator

from mysterium_service.chat.catalog import Voice
from mysterium_service.engine.psychics import tokens_in_hand
from mysterium_service.engine.rules import GHOST, HOURS, KINDS, MAX_PLAYERS, TOKENS_RETURN_AT
from mysterium_service.engine.state import Hour, Phase, Seat, Token
from mysterium_service.engine.view import View
from mysterium_service.tables import holds
from mysterium_service.tables.actions import Configure
from mysterium_service.tables.table import Player
from mysterium_service.views.board import BoardView
from mysterium_service.views.private import PrivateView

from ...adapter import name_of
from ..feed import Json
from . import admissions, settings
from .ending import ending


def table_of(say: Voice, board: BoardView, table: PrivateView | None) -> Json | None:
    if table is None or not (table.open or table.game):
        return None
    return {
        "id": table.id,
        "seats": MAX_PLAYERS,
        "players": [_player(say, board, table, player) for player in table.players],
        "full": len(table.players) == MAX_PLAYERS and Player() not in table.players,
        "ghost": GHOST if table.game else table.ghost_to_be,
        "settings": [] if table.game else settings.of_lobby(say, board),
        "configures": table.allows(Configure()),
        "clock": _clock(table),
        "reading": [n for n, player in enumerate(table.players) if player.person in table.reading],
        "game": _game(say, table, table.game) if table.game else None,
        **admissions.of_table(say, board, table),
    }


def cards_in(game: View) -> Iterator[str]:
    """Every card that this viewer can be shown."""
    rows = [*game.candidates.values(), *game.groups.values(), game.final_cards]
    rows += [seat.visions for seat in game.seats]
    rows += [answer.vision for hour in game.hours for answer in hour.answers]
    yield from (card for row in rows for card in row)
    yield from filter(None, game.hand)


def _player(say: Voice, board: BoardView, table: PrivateView, player: Player) -> Json:
    person = player.person
    return {
        "person": person,
        "name": name_of(board.people, person, say.language) if person else None,
        "bot": player.present is None,
        "host": person is not None and person == table.host,
        "guest": person in table.guests,
        "offers": table.game is None and person in table.offers,
        "backAt": player.back_at if table.open else None,
        "me": person == table.person,
    }


def _clock(table: PrivateView) -> Json:
    countdown, phase = table.countdown, table.game and table.game.phase
    # As in a chat, nobody is hurried where the table would wait on for long.
    hurries = phase in (Phase.HOURGLASS, Phase.LAST_CALL, *table.policy.deadline_shown)
    shown = countdown if hurries or (countdown and countdown.nudged) else None
    return {
        "due": shown.due if shown and shown.left is None else None,
        "heldUntil": table.held_until,
        "left": shown.left - table.held_for if shown and shown.left is not None else None,
        "paused": table.paused,
        "asleep": table.asleep,
        "unhurried": table.policy.unhurried or not table.policy.has_group,
        "reveal": {"answer": holds.SECONDS_AN_ANSWER, "strike": holds.SECONDS_TO_STRIKE},
    }


def _game(say: Voice, table: PrivateView, game: View) -> Json:
    setup, over = game.setup, game.phase is Phase.OVER
    return {
        "phase": game.phase,
        "hour": game.hour,
        "hours": HOURS,
        "player": game.player,
        "thresholds": setup.size.thresholds,
        "asksReady": not (setup.unhurried and setup.small),
        "tokensReturn": TOKENS_RETURN_AT,
        "candidates": game.candidates,
        "seats": [_seat(say, game, seat) for seat in game.seats],
        "tokens": list(map(_token, game.tokens)),
        "ready": game.ready,
        "awaited": game.awaited,
        "crows": game.crows,
        "doomed": game.doomed,
        "history": list(map(_hour, game.hours)),
        "hand": game.hand,
        "groups": [
            {"id": group, "label": say.words(f"group-{group}"), "cards": cards}
            for group, cards in (game.groups or (game.solutions if over else {})).items()
        ],
        "finalCards": game.final_cards,
        "culprit": game.culprit,
        "voted": game.voted,
        "votes": game.votes,
        "ending": ending(say, game, table.bot_cards) if over else None,
    }


def _seat(say: Voice, game: View, seat: Seat) -> Json:
    fresh = seat.fresh or ()
    return {
        "colour": seat.colour,
        "label": say.words(f"group-{seat.colour}"),
        "player": seat.player,
        "seeks": seat.seeks,
        "found": seat.sleeve,
        "toFind": len(KINDS),
        "served": seat.fresh is not None,
        "fresh": fresh,
        "visions": [*fresh, *(card for card in reversed(seat.visions) if card not in fresh)],
        "ruledOut": seat.ruled_out,
        "guess": seat.guess,
        "clairvoyance": seat.clairvoyance,
        "agrees": tokens_in_hand(seat, game.tokens, True),
        "doubts": tokens_in_hand(seat, game.tokens, False),
        "target": game.target(seat) if game.solutions and seat.seeks else None,
    }


def _token(token: Token) -> Json:
    return {"by": token.by, "on": token.on, "agrees": token.agrees}


def _hour(hour: Hour) -> Json:
    return {
        "number": hour.number,
        "answers": [
            {"seat": a.seat, "kind": a.kind, "vision": a.vision, "guess": a.guess, "right": a.right}
            for a in hour.answers
        ],
        "tokens": [_token(token) | {"paid": token in hour.paid} for token in hour.tokens],
        "clairvoyance": hour.clairvoyance,
    }
