"""What a board shows of people without a seat and of claims to one, with the moves allowed."""

from mysterium_service.chat.buttons import data_for
from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.commands import SURE, Verb
from mysterium_service.chat.panels.boards import guest_path
from mysterium_service.tables import actions as do
from mysterium_service.tables.table import Claim
from mysterium_service.views.board import BoardView
from mysterium_service.views.private import PrivateView

from ...adapter import name_of
from .. import paths, qr
from ..feed import Json


def moves(table: PrivateView, in_chat: bool) -> list[Json]:
    def move(sort: str, verb: Verb, *words: object) -> Json:
        return {"do": sort, "data": data_for(verb, words, table.id, None)}

    found = []
    for action in table.actions:
        match action:
            case do.Invite() if in_chat and not table.invitation:
                found.append(move("invite", Verb.INVITE))
            case do.VoidInvitation():
                found.append(move("void", Verb.INVITE, "off"))
            case do.Remove(person):  # The page asks first.
                found.append(move("remove", Verb.REMOVE, person, SURE) | {"person": person})
            case do.ClaimSeat(holder):
                found.append(move("claim", Verb.CLAIM, holder) | {"person": holder})
            case do.HandOver(claimant, holder, granted):
                sort, word = ("hand-over", "yes") if granted else ("keep-seat", "no")
                answer = move(sort, Verb.HANDOVER, claimant, holder, word)
                found.append(answer | {"person": claimant})
    return found


def of_table(say: Voice, board: BoardView, table: PrivateView) -> Json:
    def named(person: int) -> Json:
        return {"person": person, "name": name_of(board.people, person, say.language)}

    def claim(each: Claim) -> Json:
        return {"by": named(each.by), "holder": named(each.holder)}

    return {
        "host": named(table.host) if table.host and table.host in board.people else None,
        "expected": list(map(named, table.expected)),
        "waiting": list(map(named, table.waiting)),
        "guests": [named(guest) for guest in table.guests if guest in board.people],
        "claims": list(map(claim, table.claims)),
        "handedOver": list(map(claim, table.handed_over)),
    }


def event_of(board: BoardView) -> Json | None:
    """At an event's table. Only a guest has a page there: the others have its chat."""
    if not (board.table and board.table.schedule):
        return None
    return {"page": paths.of_event(board.table.schedule.event) if board.me.in_browser else None}


def guest_link(table: PrivateView | None, site: str | None) -> Json | None:
    if not (table and table.open and table.invitation and site):
        return None
    link = site + guest_path(table.place, table.invitation)
    return {"link": link, "qr": qr.outline(link)}
