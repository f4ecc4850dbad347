"""A place's address is its chat's id, with "/topic" after it in a forum."""

ACCOUNT = "telegram"


def address(chat: int, topic: int | None = None) -> str:
    return f"{chat}/{topic}" if topic else str(chat)


def split(address: str) -> tuple[int, int | None]:
    chat, _, topic = address.partition("/")
    return int(chat), int(topic) if topic else None


def link_to(address: str, message: str) -> str | None:
    """Only a supergroup's messages have links."""
    chat, topic = split(address)
    if chat > -(10**12):
        return None
    return "/".join(map(str, filter(None, ("https://t.me/c", -chat - 10**12, topic, message))))
