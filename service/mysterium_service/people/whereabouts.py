"""A guess at someone's time zone, for them to confirm."""

import re

from babel.core import get_global

from .person import Person

# Countries with several zones, of which one has most of the people.
_MAIN_ZONE = {
    "AR": "America/Argentina/Buenos_Aires",
    "BR": "America/Sao_Paulo",
    "CN": "Asia/Shanghai",
    "DE": "Europe/Berlin",
    "ES": "Europe/Madrid",
    "MX": "America/Mexico_City",
    "RU": "Europe/Moscow",
    "UA": "Europe/Kyiv",
}


def likely_zone(person: Person, chats_zone: str) -> str | None:
    """Their profile's; else the one that their chat has chosen; else that of their language."""
    if person.zone or chats_zone != "UTC":
        return person.zone or chats_zone
    language, *rest = re.split("[-_]", person.locale or "")
    country = (rest or get_global("likely_subtags").get(language.lower(), "").split("_"))[
        -1
    ].upper()
    zones = get_global("territory_zones").get(country, ())
    return _MAIN_ZONE.get(country) or (str(zones[0]) if len(zones) == 1 else None)
