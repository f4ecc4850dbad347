"""Time zones as people name them, and their quiet hours."""

import re
from datetime import datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale

from ..words import fold

_OFFSET = re.compile(r"(?:utc|gmt)?([+-]?)(\d{1,2})(?:[:.]?([0-5]\d))?")

# Large cities that lend no zone their name.
_CITIES = {
    "America/Los_Angeles": "san francisco, seattle, san diego, portland, pacific, pst, pdt",
    "America/New_York": "boston, washington, miami, atlanta, philadelphia, nyc, eastern, est, edt",
    "America/Chicago": "dallas, houston, austin, central, cst, cdt",
    "America/Denver": "salt lake city, mountain, mst, mdt",
    "America/Toronto": "ottawa",
    "America/Sao_Paulo": "rio de janeiro, brasilia",
    "Europe/London": "manchester, edinburgh, glasgow, bst",
    "Europe/Berlin": "munich, hamburg, frankfurt, cologne, cest",
    "Europe/Madrid": "barcelona, valencia, sevilla, seville",
    "Europe/Rome": "milan, naples",
    "Europe/Zurich": "geneva",
    "Europe/Warsaw": "krakow",
    "Europe/Kyiv": "lviv, kharkiv, odesa, dnipro, львів, харків, одеса, дніпро",
    "Europe/Moscow": "saint petersburg, st petersburg, санкт-петербург, казань",
    "Asia/Kolkata": "delhi, new delhi, mumbai, bangalore, bengaluru, chennai, hyderabad",
    "Asia/Shanghai": "beijing, shenzhen",
    "Asia/Tokyo": "osaka",
    "Africa/Johannesburg": "cape town",
    "Pacific/Auckland": "wellington",
}


def find_zone(text: str, language: str = "en") -> str | None:
    """The zone that a city, a zone's name or an offset means, in the form that we store."""
    if offset := _OFFSET.fullmatch(text.casefold().replace(" ", "").replace("−", "-")):
        sign, hours, minutes = offset.groups()
        return f"UTC{sign or '+'}{int(hours):02}:{minutes or '00'}" if int(hours) <= 14 else None
    return _zones_by_name(language).get(fold(text))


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
        city = str(translated.get(zone, {}).get("city", ""))
        if not zone.startswith("Etc/"):  # their signs are the wrong way round
            names |= {fold(name): zone for name in (zone, zone.rpartition("/")[2], city) if name}
    return names | {fold(city): zone for zone, row in _CITIES.items() for city in row.split(",")}
