"""Every language says everything, and all of it fits."""

import ast as python
import re
from collections import Counter
from enum import StrEnum
from itertools import product
from pathlib import Path

import pytest
from babel import Locale
from fluent.syntax import ast

from mysterium_service.bots.affinity import affinities
from mysterium_service.chat.catalog import ENGLISH, Voice, language_for, languages
from mysterium_service.chat.commands import Verb
from mysterium_service.chat.panel import MAX_TEXT
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine.rules import DECOYS, KINDS, Colour, Difficulty, Preset
from mysterium_service.pictures.lettering import in_font
from mysterium_service.tables.options import Pace
from mysterium_service.tables.signals import Cause
from mysterium_service.words import NAME_LENGTH, fold
from tests.chat.catalogs import choices, entries, find, keys, messages, variables, wordings

ROOT = Path(__file__).parents[2]
DECK = builtin_deck()
CARD_WORDS = ("card-", "about-", "tag-")
PLURALS = {"zero", "one", "two", "few", "many", "other"}
TAP_ANSWER, MENU_ABOUT, MENU_ENTRY = 200, 120, 256  # Telegram's limits
LABEL = 28  # Slack allows 75, but a phone has no room for them

every_language = pytest.mark.parametrize("language", languages())
every_translation = pytest.mark.parametrize("language", sorted(set(languages()) - {ENGLISH}))


def shared(language):
    """Each message that English has too: its id, the English, and the translation."""
    ours = messages(language)
    return [
        (name, source, ours[name]) for name, source in messages(ENGLISH).items() if name in ours
    ]


def plural_forms(language):
    return set(map(Locale.parse(language).plural_form, range(1000)))


def test_a_locale_finds_its_language():
    wishes = ["es-419", "ru_RU", "UK", "tlh", None]
    assert list(map(language_for, wishes)) == ["es", "ru", "uk", "en", "en"]


@every_language
def test_the_files_parse_and_define_nothing_twice(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)] == []
    counts = Counter(e.id.name for e in entries(language) if isinstance(e, ast.Message))
    assert [name for name, count in counts.items() if count > 1] == []


@every_translation
def test_a_translation_has_every_message_and_no_other(language):
    english, ours = set(messages(ENGLISH)), set(messages(language))
    assert sorted(english - ours) == []
    assert sorted(name for name in ours - english if not name.startswith(CARD_WORDS)) == []


@every_translation
def test_a_translation_has_the_same_variables_and_variants(language):
    def named_variants(pattern):
        return {
            name: {key for key in found if isinstance(key, str)} - PLURALS
            for name, found in choices(pattern).items()
        }

    for name, source, ours in shared(language):
        assert variables(ours) == variables(source), name
        assert named_variants(source).items() <= named_variants(ours).items(), name


@every_translation
def test_a_translation_keeps_the_commands_and_the_emphasis(language):
    def markup(pattern):
        return set(re.findall("`[^`]*`|</?b>", " ".join(wordings(pattern, str))))

    for name, source, ours in shared(language):
        assert markup(ours) == markup(source), name
        for text in wordings(ours, str):
            assert (text.count("<b>"), text.count("`") % 2) == (text.count("</b>"), 0), name


@every_language
def test_a_count_has_every_plural_form(language):
    def counted(pattern):
        return [
            select
            for select in find(ast.SelectExpression, pattern)
            if keys(select) & (PLURALS - {"other"})
        ]

    for name, source, ours in shared(language):
        for select in counted(ours):
            assert keys(select) >= plural_forms(language), name
        # Where English inflects beside a printed number, a translation cannot do with less.
        for select in counted(source):
            number = select.selector.id.name
            if any(number in variables(variant.value) for variant in select.variants):
                assert choices(ours)[number] >= plural_forms(language), name


@pytest.mark.parametrize(
    ("language", "days"),
    [
        ("en", ["1 day", "2 days", "5 days", "11 days", "21 days"]),
        ("es", ["1 día", "2 días", "5 días", "11 días", "21 días"]),
        ("ru", ["1 день", "2 дня", "5 дней", "11 дней", "21 день"]),
        ("uk", ["1 день", "2 дні", "5 днів", "11 днів", "21 день"]),
    ],
)
def test_a_number_picks_its_plural_form(language, days):
    say = Voice(language, DECK)
    assert [say.words("days", count=count) for count in (1, 2, 5, 11, 21)] == days


@every_language
def test_every_message_can_be_said_with_the_facts_that_english_takes(language):
    def values(found):
        names = [key for key in found if isinstance(key, str) and key not in PLURALS]
        return list(StrEnum("Choice", {key: key for key in names})) or [0, 1, 2, 5, 21]

    say = Voice(language, DECK)
    for name, source, _ in shared(language):
        chosen = choices(source)
        for picks in product(*map(values, chosen.values())):
            facts = dict.fromkeys(variables(source), "x") | dict(zip(chosen, picks, strict=True))
            assert re.fullmatch(r"[^\0{}<>`]+", say.words(name, **facts)), name


def ids_in_the_source():
    """The literal first argument of every call that takes a message's id."""
    prefixes = {"Refusal": "refused-"} | dict.fromkeys(
        ("say", "words", "tell", "done", "tip", "TurnedAwayError"), ""
    )

    def literals(node):
        if isinstance(node, python.IfExp):
            return literals(node.body) + literals(node.orelse)
        return [node.value] if isinstance(node, python.Constant) else []

    for path in ROOT.glob("*/mysterium_*/**/*.py"):
        for call in python.walk(python.parse(path.read_text("utf-8"))):
            if isinstance(call, python.Call) and call.args:
                called = python.unparse(call.func).rpartition(".")[2]
                if called in prefixes:
                    yield from (f"{prefixes[called]}{word}" for word in literals(call.args[0]))


def test_every_message_that_the_source_names_exists():
    named = set(ids_in_the_source())
    assert {"three-lines", "refused-no-crows", "tip-vision"} < named
    for prefix, values in [
        ("group", [*Colour, *DECOYS]),
        ("difficulty", Difficulty),
        ("rules", Preset),
        ("pace", Pace),
        ("cause", Cause),
        ("button-sure", [Verb.CROW, Verb.END, Verb.FORGETME]),
    ]:
        named |= {f"{prefix}-{value}" for value in values}
    assert sorted(named - set(messages(ENGLISH))) == []


@every_translation
def test_every_built_in_card_is_named_and_described(language):
    wanted = {f"{prefix}-{card}" for card in DECK.cards for prefix in ("card", "about")}
    assert {name for name in messages(language) if name.startswith(("card-", "about-"))} == wanted
    say = Voice(language, DECK)
    assert [c.id for c in DECK.cards.values() if say.description(c.id) == c.description] == []


@every_language
def test_names_can_be_told_apart_when_typed_and_drawn_in_a_picture(language):
    say = Voice(language, DECK)
    names = [*map(say.card, DECK.cards), *(say.words(f"group-{g}") for g in [*Colour, *DECOYS])]
    assert [name for name, count in Counter(map(fold, names)).items() if count > 1] == []
    assert [name for name in names if not all(map(in_font, name.replace(" ", "")))] == []


@every_translation
def test_every_tag_that_a_bot_gives_as_a_reason_is_translated(language):
    links = affinities(DECK)
    candidates = [card for kind in KINDS for card in DECK.candidates[kind]]
    reasons = filter(None, (links.reason(*pair) for pair in product(DECK.visions, candidates)))
    tags = {tag for reason in reasons for tag in (reason.seen, reason.meant)}
    wanted = {"tag-" + re.sub("[^a-z]+", "-", tag) for tag in tags}
    assert sorted(wanted - set(messages(language))) == []
    assert Voice(language, DECK).tag("doll's house") != "doll's house"


def longest(language, message):
    """In UTF-16 units, as Telegram counts, with the longest seat, card and name filled in."""
    say = Voice(language, DECK)
    seat = max((say.group(colour)[0].text for colour in Colour), key=len)
    card = "9, " + max((say.card(c) for kind in KINDS for c in DECK.candidates[kind]), key=len)
    facts = dict.fromkeys(("seat", "group", "first", "second"), seat)
    facts |= dict.fromkeys(("player", "players", "organiser", "words"), "W" * NAME_LENGTH)
    facts |= {"card": card, "name": card}
    texts = wordings(messages(language)[message], lambda name: facts.get(name, "200"))
    # A platform puts at least a slash before a command, and Telegram nothing after it.
    shown = (re.sub("</?b>", "", re.sub("`([^`]+)`", r"/\1", text)) for text in texts)
    return max(len(text.encode("utf-16-le")) // 2 for text in shown)


def too_long(language, prefixes, most):
    lengths = {m: longest(language, m) for m in messages(language) if m.startswith(prefixes)}
    assert lengths
    return {message: length for message, length in lengths.items() if length > most}


@every_language
def test_labels_fit_their_buttons(language):
    settings = ("difficulty-", "rules-", "pace-", "weekends-", "reminders-", "quiet-")
    assert too_long(language, ("button-", *settings), LABEL) == {}
    # A token's button has a thumb, an emblem and a number before the candidate's name.
    names = [Voice(language, DECK).label(c) for kind in KINDS for c in DECK.candidates[kind]]
    assert [name for name in names if len(f"👍 🍀 9 {name}") > LABEL] == []


@every_language
def test_a_refusal_and_its_hint_fit_the_answer_to_a_tap(language):
    hint = max(longest(language, name) for name in messages(language) if name.startswith("next-"))
    tapped = too_long(language, "refused-", TAP_ANSWER - hint - 1)
    # What quotes a person's words was typed, and is answered in a message.
    assert {name for name in tapped if "words" not in variables(messages(language)[name])} == set()


@every_language
def test_other_answers_to_a_tap_fit(language):
    answers = ("you-", "joined", "setting-", "motion-", "vision-sent", "event-did-", "apology")
    assert too_long(language, answers, TAP_ANSWER) == {}


@every_language
def test_menus_and_long_texts_fit(language):
    assert too_long(language, "menu-about", MENU_ABOUT) == {}
    assert too_long(language, "menu-", MENU_ENTRY) == {}
    assert too_long(language, "", MAX_TEXT) == {}
