"""What a board's requests are answered, and when."""

import ast
import re
from pathlib import Path

import pytest

import mysterium_service
from mysterium_service.chat.catalog import ENGLISH, Voice, languages
from mysterium_service.chat.commands import TYPED, Command, Verb
from mysterium_service.deck.cards import builtin_deck
from tests.chat.catalogs import choices, messages, variables, wordings

SERVICE = Path(mysterium_service.__file__).parent
# A finale has groups too, so only the ways of naming a chat's are listed.
UNFIT = re.compile(
    r"(?i)\bchat|privat|privad|channel|thread|head back|tap a number"
    r"|`(new|join|status|solo|event)\b"
    r"|in (a|the) group|en (un|el) grupo|в групп?[еі]|\bчат|личн|особист"
)


def send(member, verb, *words, tapped=True, private=False):
    """From a board. Returns the answer, if there was one."""
    before, command = len(member.answers()), Command(Verb(verb), words)
    member.bench.submit(member.incoming(command, private, tapped=tapped, board=True))
    member.bench.settle()
    return next(iter(member.answers()[before:]), None)


def answers_to_a_board():
    """Every refusal and answer, and all that help, stats and the list of games say."""
    found = {name for name in messages(ENGLISH) if name.startswith("refused-")}
    for path in SERVICE.rglob("*.py"):
        takers = ("done", "say") if path.stem in ("general", "games", "answers") else ("done",)
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] in takers:
                named = (n.value for n in ast.walk(call.args[0]) if isinstance(n, ast.Constant))
                found |= set(named) & messages(ENGLISH).keys()
    found.remove("shown-in-thread")  # A board's commands come from its table's own place.
    # `event` is refused at once, whatever follows it.
    reached = {name for name in found if not re.search("event-|series-", name)}
    return reached | {"refused-event-needs-threads"}


@pytest.mark.parametrize("language", languages())
def test_nothing_that_a_board_can_be_answered_speaks_of_chats(language):
    names, known = answers_to_a_board(), messages(language)
    assert {"joined", "refused-no-game", "help-start", "apology"} < names

    def unfit(name):
        return any(map(UNFIT.search, wordings(known[name], lambda _: "x")))

    assert unfit("refused-groups-only")
    assert sorted(n for n in names if unfit(f"page-{n}" if f"page-{n}" in known else n)) == []


def test_a_pages_message_stands_in_for_one_that_is_given_the_same_facts():
    known = messages(ENGLISH)
    for name in (name for name in known if name.startswith("page-")):
        usual = known[name.removeprefix("page-")]
        assert variables(known[name]) <= variables(usual), name
        assert choices(known[name]).items() <= choices(usual).items(), name


def test_only_a_pages_voice_prefers_them():
    chat, page = (Voice("es", builtin_deck(), page) for page in (False, True))
    assert page.words("joined") == "Ya estás dentro." != chat.words("joined")
    assert page.words("left") == chat.words("left")


def test_a_tap_is_answered_only_if_it_is_refused_and_then_with_no_hint(bench):
    ann, bob = bench.person("Ann"), bench.person("Bob")
    assert send(ann, "join") == "No game is open here. Tap New game."
    assert [send(ann, "new"), send(ann, "addbot")] == [None, None]
    assert send(bob, "begin") == "You are not in this game."
    assert send(bob, "join", tapped=False) == "You are in."
    assert len(bench.table().players) == 3


def test_tapped_settings_change_without_a_panel(bench):
    ann = bench.person("Ann")
    send(ann, "new")
    posted = len(ann.group())
    assert [send(ann, "settings"), send(ann, "settings", "difficulty", "hard")] == [None, None]
    assert (bench.table().options.difficulty, len(ann.group())) == ("hard", posted)


@pytest.mark.parametrize("words", [(), ("join",), ("end",)])
def test_an_event_is_refused_in_a_pages_words(bench, words):
    assert "not in the browser" in send(bench.person("Ann"), "event", *words, tapped=False)


@pytest.mark.parametrize("private", [False, True])
def test_no_typed_verb_gets_a_chats_words(bench, private):
    ann = bench.person("Ann")
    for verb in [*sorted(TYPED - {Verb.FORGETME})] * 2:
        send(ann, verb, tapped=False, private=private)
    assert len(ann.answers()) > len(TYPED)
    assert [each for each in ann.answers() if UNFIT.search(each) or "/new" in each] == []


def test_beginning_or_moving_from_a_board_puts_the_table_on_one_and_a_door_does_not(bench):
    ann, bob = bench.person("Ann"), bench.person("Bob")
    on_board = []
    for act in (
        lambda: send(ann, "new"),
        lambda: send(bob, "join"),
        lambda: send(bob, "begin"),
        lambda: (
            ann.type("end"),
            ann.type("again"),
            ann.type("addbot"),
            ann.type("ghost"),
            ann.type("begin"),
        ),
        lambda: send(ann, "vision", "red", "1"),
    ):
        bench.wait(1)
        act()
        on_board.append(bench.table().on_board)
    assert on_board == [False, False, True, False, True]


def test_a_briefing_holds_the_hourglass_and_takes_only_its_two_words(bench):
    ann = bench.person("Ann")
    for verb in ("new", "addbot", "begin"):
        send(ann, verb)
    for words in ((), ("done",), ("open", "done"), ("Open",)):
        assert send(ann, "briefing", *words)
    assert "Did you mean" in ann.type("briefing open")

    assert send(ann, "briefing", "open") is None
    bench.wait(100)
    assert send(ann, "briefing", "done") is None
    bench.wait(59)
    assert bench.table().game.phase == "hourglass"
    bench.wait(1)
    assert bench.table().game.phase == "last-call"
