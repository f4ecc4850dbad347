"""People's own words stay words, and only Telegram's own people are mentioned."""

import pytest

from mysterium_adapters.telegram.markup import TEXT, Markup
from mysterium_adapters.telegram.mini_app import site_of
from mysterium_service.chat.text import Span, person
from mysterium_service.people.person import BROWSER, Person
from mysterium_service.settings import Settings
from tests.standins.telegram import markup

PEOPLE = {
    1: Person(1, "11", "Ann", 1, account="telegram"),
    2: Person(2, "22", "Kim", 2, account=BROWSER),
}


def html(*text, limit=TEXT):
    return Markup("bot", PEOPLE, "en", private=False).html(text, limit)


@pytest.mark.parametrize(
    "words",
    ["/end@bot", "ask @someone", "see пример.рф", "#tag", "$USD", "tg://user?id=1", "<b>x</b> &"],
)
def test_a_quote_reads_as_it_was_typed_and_nothing_in_it_can_be_tapped(words):
    whole, cut = html(Span("quote", words)), html(Span("quote", f"{words} and more"), limit=16)

    assert markup.parse(whole, "HTML") == (words, [])
    assert markup.links(whole) == markup.links(cut) == ()


@pytest.mark.parametrize("kind", ["plain", "strong"])
@pytest.mark.parametrize("name", ["@everyone_here", "/end", "see bit.ly/x & <b>", "#1 fan, #boss"])
def test_nothing_in_a_cards_name_can_be_tapped(kind, name):
    said = html(Span(kind, f"You found {name}."))

    assert markup.parse(said, "HTML") == (f"You found {name}.", [])
    assert markup.links(said) == ()


def test_ordinary_talk_is_not_set_as_code():
    assert html(Span("quote", "Hm... 2 or 3. Not 4!")) == "Hm... 2 or 3. Not 4!"


def test_a_guest_is_named_and_never_mentioned():
    both = html(*person(1, mention=True), *person(2, mention=True))

    assert markup.parse(both, "HTML") == ("AnnKim", [11])


@pytest.mark.parametrize(
    ("url", "offered"),
    [("https://a.test", True), ("http://a.test", False), ("https://localhost:8443", False)],
)
def test_no_board_is_offered_at_an_address_that_would_cost_the_whole_message(url, offered):
    assert site_of(Settings(_env_file=None, public_url=url)) == (url if offered else None)
