"""The board's words all come from the catalogs, and fit a page."""

import re
from pathlib import Path

import pytest

import mysterium_adapters.web
from mysterium_adapters.web.board import words
from mysterium_service.chat.catalog import languages
from tests.chat.test_page_words import UNFIT

WEB = Path(mysterium_adapters.web.__file__).parent
SOURCE = "".join(
    path.read_text("utf-8")
    for path in (*WEB.glob("static/board/**/*.js"), WEB / "pages/board.html")
)
SOURCE = re.sub(r"\{% call .*%\}", "", SOURCE)  # The service itself words the gate.
_ID = r"(?:board|button|web|mark|confirm)-"


def test_the_page_is_given_every_message_that_it_names_and_no_other():
    given = set(words.for_page("en")["messages"])
    named = set(re.findall(rf'(?<!t\()"({_ID}[\w-]+)"|(?<!\{{ )\bt\("([\w-]+)"', SOURCE))
    named = {either or other for either, other in named} | {"three-lines"}
    made = re.findall(rf"`({_ID}[^`]+)`", SOURCE)
    patterns = [re.sub(r"\$\{.*?\}", r"[\\w-]+", each) for each in made]
    # These stand for a few words each, and would match all.
    patterns = [p for p in patterns if not re.fullmatch(r"board-(\[\\w-\]\+-?)+", p)]
    by_value = re.compile("board-(agree|doubt|won|lost|ended|(you-are|is)-(correct|wrong))")

    assert sorted(named - given) == []
    unused = (
        n for n in given - named if not any(re.fullmatch(p, n) for p in [*patterns, by_value])
    )
    assert sorted(unused) == []


@pytest.mark.parametrize("language", languages())
def test_no_word_speaks_of_chats_or_of_typing_to_start(language):
    given = words.for_page(language)
    prose = "rules", "commands", "companyCommands"
    texts = ["".join(span["text"] for span in given[name]) for name in prose]
    texts += (text for name, text in given["messages"].items() if "board-chat-" not in name)

    assert [text for text in texts if UNFIT.search(text)] == []
    assert not {"new", "join", "solo"} & {span["text"] for span in given["commands"]}


def test_a_change_of_language_applies_at_once_and_to_its_sender_alone(house):
    ghost, bob = house.party(2)
    card = bob.game["candidates"]["object"][0]
    english = next(frame["cards"] for frame in bob.frames if "cards" in frame)[card]
    spanish = next(c for c in bob.view["language"]["choices"] if c["label"] == "Español")

    bob.send(move=spanish["data"])

    frame = bob.frames[-1]
    assert frame["words"]["messages"]["board-you"] == "Tú"
    assert frame["cards"][card]["about"] != english["about"]
    assert frame["view"]["table"]["game"]["seats"][0]["label"] == "Rojo"
    assert "fantasma" in bob.type("/crow")
    assert ghost.game["seats"][0]["label"] == "Red"
