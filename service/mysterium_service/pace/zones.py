"""Time zones as people name them, and their quiet hours."""

import re
from collections.abc import Mapping
from datetime import datetime, time, timedelta, timezone, tzinfo
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale

from ..words import fold

_OFFSET = re.compile(r"(?:utc|gmt)?([+-]?)(\d{1,2})(?:[:.]?([0-5]\d))?")

# Babel knows these by their old names.
_RENAMED = {
    "Europe/Kiev": "Europe/Kyiv",
    "Asia/Calcutta": "Asia/Kolkata",
    "Asia/Katmandu": "Asia/Kathmandu",
    "Asia/Rangoon": "Asia/Yangon",
    "Asia/Saigon": "Asia/Ho_Chi_Minh",
    "America/Buenos_Aires": "America/Argentina/Buenos_Aires",
    "America/Godthab": "America/Nuuk",
}

# Large cities that lend no zone their name.
_CITIES = {
    "America/Los_Angeles": "san francisco, seattle, san diego, portland, pacific, pst, pdt, "
    "сан-франциско, сиэтл, сіетл",
    "America/New_York": "boston, washington, miami, atlanta, philadelphia, nyc, eastern, est, edt, "
    "filadelfia, бостон, вашингтон, майами, маямі",
    "America/Chicago": "dallas, houston, austin, central, cst, cdt, даллас, хьюстон",
    "America/Denver": "salt lake city, mountain, mst, mdt",
    "America/Toronto": "ottawa, оттава",
    "America/Sao_Paulo": "rio de janeiro, brasilia, рио-де-жанейро, ріо-де-жанейро",
    "Europe/London": "manchester, edinburgh, glasgow, bst, edimburgo, манчестер, эдинбург",
    "Europe/Berlin": "munich, hamburg, frankfurt, cologne, cest, "
    "hamburgo, fráncfort, colonia, мюнхен, гамбург, франкфурт, кёльн, кельн",
    "Europe/Madrid": "barcelona, valencia, sevilla, seville, барселона, валенсия, валенсія",
    "Europe/Rome": "milan, naples, nápoles, милан, мілан, неаполь",
    "Europe/Zurich": "geneva, ginebra, женева",
    "Europe/Warsaw": "krakow, cracovia, краков, краків",
    "Europe/Kyiv": "lviv, kharkiv, odesa, dnipro, львів, харків, одеса, дніпро, "
    "odessa, leópolis, járkov, львов, харьков, одесса, днепр",
    "Europe/Moscow": "saint petersburg, st petersburg, санкт-петербург, казань, "
    "san petersburgo, петербург",
    "Asia/Kolkata": "delhi, new delhi, mumbai, bangalore, bengaluru, chennai, hyderabad, "
    "nueva delhi, bombay, дели, делі, мумбаи, мумбаї",
    "Asia/Shanghai": "beijing, shenzhen, pekín, пекин, пекін",
    "Asia/Tokyo": "osaka, осака",
    "Africa/Johannesburg": "cape town, ciudad del cabo, кейптаун",
    "Pacific/Auckland": "wellington",
}


def find_zone(text: str, *languages: str) -> str | None:
    """The zone that a city, a zone's name or an offset means, in the form that we store.

    A city may be named in any of the languages, of which the first that knows it decides.
    """
    if offset := _OFFSET.fullmatch(text.casefold().replace(" ", "").replace("−", "-")):
        sign, hours, minutes = offset.groups()
        return f"UTC{sign or '+'}{int(hours):02}:{minutes or '00'}" if int(hours) <= 14 else None
    found = (_zones_by_name(language).get(fold(text)) for language in languages or ("en",))
    return next(filter(None, found), None)


def zone_info(zone: str) -> tzinfo:
    if zone.startswith(("UTC+", "UTC-")):
        offset = timedelta(hours=int(zone[4:6]), minutes=int(zone[7:9]))
        return timezone(-offset if zone[3] == "-" else offset)
    return ZoneInfo(zone)


def quiet_until(now: float, zone: str, starts: int, ends: int) -> float | None:
    """When quiet hours end, if `now` is within them. They are in minutes after midnight."""
    local = datetime.fromtimestamp(now, zone_info(zone))
    minute = local.hour * 60 + local.minute
    if not (starts <= minute < ends if starts < ends else minute >= starts or minute < ends):
        return None
    day = local.date() + timedelta(days=minute >= ends)
    # Where the clocks repeat or skip that time, the later reading is the quiet one.
    readings = (time(*divmod(ends, 60), fold=second) for second in (0, 1))
    return max(datetime.combine(day, end, local.tzinfo).timestamp() for end in readings)


@cache
def _zones_by_name(language: str) -> dict[str, str]:
    # Longer names go last, so that Europe/London wins over a bare alias.
    zones = sorted(available_timezones() - {"localtime", "Factory"}, key=lambda z: (len(z), z))
    translated = Locale.parse(language).time_zones
    names: dict[str, str] = {}
    for zone in zones:
        if not zone.startswith("Etc/"):  # their signs are the wrong way round
            names |= _names(zone, zone, translated)
    for old, zone in _RENAMED.items():
        names |= _names(old, zone, translated) if zone in zones else {}
    return names | {fold(city): zone for zone, row in _CITIES.items() for city in row.split(",")}


def _names(known_as: str, zone: str, translated: Mapping[str, Any]) -> dict[str, str]:
    city = str(translated.get(known_as, {}).get("city", ""))
    return {fold(name): zone for name in (known_as, known_as.rpartition("/")[2], city) if name}
