"""The words that the deck page is given."""

from ..feed import Json


def for_page(language: str) -> Json:
    return {"language": language, "messages": {}}
