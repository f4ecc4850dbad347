"""What a lock screen shows. It is given no panel and no game, so it can tell no secret."""

import json

from mysterium_service.people.person import Person
from mysterium_service.place import Place

from ..words import voice_for

_TITLE_LENGTH = 64


def notice(alert: str, reader: Person, place: Place, page: str, now: float) -> bytes:
    """As static/app/worker.js reads it."""
    say = voice_for(reader)
    shown = {
        "title": place.title[:_TITLE_LENGTH] or say.words("web-table"),
        "body": say.words(f"push-{alert}"),
        "language": say.language,
        "page": page,
        "quiet": reader.next_quiet(now),  # A device that is offline may get it only then.
    }
    return json.dumps(shown, ensure_ascii=False).encode(errors="replace")
