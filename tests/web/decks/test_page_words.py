"""The deck page's words all come from the catalogs."""

import re
from pathlib import Path

import mysterium_adapters.web
from mysterium_adapters.web.decks import words

WEB = Path(mysterium_adapters.web.__file__).parent
SCRIPTS = "".join(path.read_text("utf-8") for path in WEB.glob("static/decks/*.js"))
PAGE = (WEB / "pages/decks.html").read_text("utf-8")


def test_the_page_is_given_every_message_that_it_names_and_no_other():
    named = set(re.findall(r'"((?:decks|board)-[\w-]+|web-close)"', SCRIPTS + PAGE))
    named |= {f"decks-ask-{kind}" for kind in ("character", "location", "object", "vision")}
    named |= {f"decks-scope-{scope}" for scope in ("room", "chat", "workspace")}

    assert set(words.for_page("en")["messages"]) == named
