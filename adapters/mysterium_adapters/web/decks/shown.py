"""A shelf as the deck page is sent it."""

from mysterium_service.chat.catalog import Voice
from mysterium_service.deck import limits as most
from mysterium_service.pace.calendar import DAY
from mysterium_service.place import Place
from mysterium_service.settings import Settings
from mysterium_service.views.shelf import OwnCard, ShelfView

from .. import calls, limits, paths
from ..feed import Json
from ..sessions import Session

_LIMITS = {
    "decks": most.GROUP_DECKS,
    "cards": most.MOST_PICTURES,
    "pictureMb": most.PICTURE_BYTES // most.MB,
    "megapixels": most.PICTURE_PIXELS // 10**6,
    "zipMb": most.ZIP_BYTES // most.MB,
    "groupMb": most.GROUP_BYTES // most.MB,
    "deckName": most.DECK_NAME_LENGTH,
    "cardName": most.CARD_NAME_LENGTH,
    "description": most.DESCRIPTION_LENGTH,
}


def shelf(view: ShelfView, place: Place, session: Session, settings: Settings, say: Voice) -> Json:
    page, in_room = paths.path_of(place), place.in_browser
    ticket = "" if in_room else f"/{session.ticket}"  # A Mini App has no cookie.
    return {
        "title": place.title,
        "scope": "room" if in_room else "workspace" if place.in_workspace else "chat",
        "keptDays": limits.ROOMS_KEPT // DAY if in_room else None,
        "back": page if in_room else None,
        "uploads": settings.uploads,
        "pictures": f"{page}{ticket}/decks/pictures",
        "fewest": most.FEWEST,
        "limits": _LIMITS,
        "usedMb": round(view.used / most.MB, 1),
        "full": calls.worded(say, view.full) if view.full else None,
        "decks": [
            {"id": d.id, "name": d.name, "chosen": d.chosen, "cards": [*map(card, d.cards)]}
            for d in view.decks
        ],
    }


def card(own: OwnCard) -> Json:
    words = {name: getattr(own.card, name) for name in ("id", "kind", "name", "description")}
    return words | {"picture": own.picture, "twin": own.twin}
