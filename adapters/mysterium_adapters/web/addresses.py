"""A visitor's network address, seen through the host's own proxies."""

import re
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")


def client(peer: str, forwarded: str, trusted: Sequence[IPv4Network | IPv6Network]) -> str:
    """Each proxy adds its peer to the end of X-Forwarded-For. Anyone can write its beginning."""
    address = _read(peer)
    for hop in map(_read, reversed(forwarded.split(","))):
        if address is None or hop is None or not any(address in each for each in trusted):
            break
        address = hop
    if isinstance(address, IPv6Address):  # One household has a whole /64 to choose from.
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)


def _read(text: str) -> IPv4Address | IPv6Address | None:
    bare = _WITH_PORT.fullmatch(text.strip())
    try:
        address = ip_address(bare[1] or bare[2] if bare else text.strip())
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address
