"""Whatever a panel holds, its blocks are ones that Slack takes."""

from hypothesis import given, settings
from hypothesis import strategies as st

from mysterium_adapters.slack import forms, markup
from mysterium_adapters.slack.markup import Markup
from mysterium_service.chat.catalog import Voice, languages
from mysterium_service.chat.panel import Button
from mysterium_service.chat.text import Span, moment, person, plain
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.people.person import Person
from tests.standins.slack import display
from tests.standins.slack.blocks import check_blocks, check_escapes, check_view

PIECES = [
    "<!channel>",
    "@here",
    "<@U2>",
    "&",
    "&amp;",
    "*",
    "_",
    "`",
    " ",
    "\n",
    "é",
    "я" * 900,
    "&" * 900,
]
words = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
kinds = st.sampled_from(["plain", "strong", "command", "person", "time", "quote"])


def rendered(*text, name="Ann", pings=True):
    (block,) = Markup({1: Person(1, "U1", name, 1)}, "en", pings).sections(text)
    return block["text"]["text"]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.builds(Span, kinds, words, st.just(1)), max_size=8), words, words)
def test_any_text_is_taken_and_pings_nobody(text, name, label):
    row = (Button(label, "1___help"),) * 30
    extras = [markup.image("F1", label), *markup.actions((row, (), row))]
    message = Markup({1: Person(1, "U1", name[:24], 1)}, "en").message(tuple(text), *extras)

    check_blocks(message["blocks"])
    check_escapes(message["text"])
    assert 0 < len(message["text"].encode()) <= 4000
    assert display.mentioned(message["text"], message["blocks"]) == []


def test_our_own_link_is_kept_whole_and_one_in_a_quote_is_no_link():
    ours = "https://dreams.test/g/1/_a_b_"
    blocks = Markup({}, "en").sections((Span("quote", "<https://a.test|b> "), Span("link", ours)))

    assert display.show("1", "", display.with_ids(blocks), {}).links == (ours,)


def test_a_long_text_is_divided_between_lines():
    lines = [f"{number} " + "x" * 95 for number in range(70)]
    blocks = Markup({}, "en").sections(plain("\n".join(lines)))

    assert len(blocks) == 3
    assert "\n".join(block["text"]["text"] for block in blocks).split("\n") == lines


def test_bold_hugs_its_words_on_each_line():
    spans = Span("strong", "Hour "), Span("strong", "1: \nRed "), Span("plain", "seeks")
    assert rendered(*spans) == "*Hour 1:* \n*Red* seeks"


def test_a_name_cannot_style_the_text():
    assert rendered(*person(1), name="*a* _b_ `c` d_e") == "∗a∗ ˍbˍ ˋcˋ d_e"


def test_only_a_message_that_is_meant_to_call_mentions():
    assert rendered(*person(1, mention=True)) == "<@U1>"
    assert rendered(*person(1, mention=True), pings=False) == "Ann"
    assert rendered(*person(2, mention=True)) == "Someone"


def test_a_time_is_the_readers_own():
    assert (
        rendered(*moment(3600)) == "<!date^3600^{date_short_pretty}, {time}|1970-01-01 01:00 UTC>"
    )
    assert "{time_secs}" in rendered(*moment(3601))


def test_a_link_to_the_table_is_left_out_if_there_is_none():
    rows = ((Button("Back", opens="table"),),)
    assert markup.actions(rows) == []
    assert markup.actions(rows, "https://x.test/p1")[0]["elements"][0]["url"] == "https://x.test/p1"


def test_the_form_for_a_new_game_fits_in_every_language():
    for language in languages():
        form = forms.new_game(Voice(language, builtin_deck()))
        check_view(form, "modal")
        assert "…" not in form["title"]["text"] + form["submit"]["text"]
