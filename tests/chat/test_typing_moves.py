"""Seats, cards and names as people type them, and numbers typed alone."""

import pytest

from mysterium_service.chat.reading import people
from mysterium_service.engine.refusal import Refusal
from mysterium_service.engine.rules import GHOST, Colour, Kind
from mysterium_service.people.person import Person, Sender
from mysterium_service.tables import actions as do
from mysterium_service.words import tidy_name
from tests.chat.typed import Typist, wrong
from tests.harness.party import Party

RED, BLUE, GREEN = Colour.RED, Colour.BLUE, Colour.GREEN


def seated(bench, *names):
    """A game whose ghost is the first. A name may come with a username."""
    members = []
    for number, entry in enumerate(names):
        name, _, username = entry.partition(" @")
        member = bench.person(name, handle=f"U{number}")
        member.sender = Sender(member.handle, name, username or None)
        members.append(member)
    Party(members).begin()
    return members


def test_cards_and_bets(bench):
    ghost, bob, cy, di = seated(bench, "Ann", "Bob", "Cy", "Con")
    three = do.GiveVision(RED, (1, 2, 3))
    ranges = ["1-3", "1 – 3", "1..3", "1 to 3", "del 1 al 3", "с 1 по 3", "1,2,3", "123", "1-2, 3"]
    visions = {f"vision red {cards}": three for cards in ranges} | {
        "vision 1-3 to Bob, please": three,
        "vision красному 1 и 3": do.GiveVision(RED, (1, 3)),
        "vision red:1": do.GiveVision(RED, (1,)),
        "vision red 3-1": "“3-1”",
        "vision red 5-": "“5-”",
        "vision red 1-3-5": "“1-3-5”",
        "vision red 1 2, no 3": "“no”",
        "vision red 1 blue": "“blue”",
        "crow 2-4": do.SendCrow((2, 3, 4)),
    }
    assert wrong(Typist(ghost, private=True), visions) == {}

    for colour in (RED, BLUE, GREEN):
        ghost.type(f"vision {colour} 1", private=True)
    cy.type("guess 2")
    di.type("guess 4")
    guesses = ["la 3", "no. 3", "№3", "suspect 3", "номер 3", "3 будь ласка"]
    bets = ["con azul", "с синим", "із синім", "with Cy", "blue 2", "🔷"]
    moves = {f"guess {words}": do.Guess(RED, 3) for words in guesses}
    moves |= {f"agree {words}": do.Bet(BLUE, 2, agrees=True) for words in bets}
    moves |= {
        "doubt con": do.Bet(GREEN, 4, agrees=False),
        "guess 2.5": "“2 5”",
        "guess 1-3": "“1-3”",
        "agree blue 2 3": "“2 3”",
        "withdraw blue 2": "“2”",
        "card place 2 3": "“2 3”",
        "skip blue 5m": "“5m”",
        "ready now, por favor": do.Ready(),
        "ready 3": "“3”",
        "pause 5m": "“5m”",
        "end of the round": "“of the round”",
        "status foo": "“foo”",
    }
    read = Typist(bob)
    assert wrong(read, moves) == {}
    place = bench.table().game.candidates[Kind.LOCATION][1]
    assert {read(f"card {word} 2") for word in ("place", "lugar", "место", "місце")} == {place}


def test_names(bench):
    names = ("Ann Lee @lee", "Eve", "Eve", "Blue @ghost", "Blanca")
    ghost, eve, *_ = seated(bench, *names)
    skips = {f"skip {name}": do.Skip(GHOST) for name in ("Ann", "@lee", "the ghost", "al fantasma")}
    skips |= {
        "skip": do.Skip(GHOST),
        "skip <@U0|whoever>": do.Skip(GHOST),
        "skip Eve (2)": do.Skip(2),
        "skip eve 1": do.Skip(1),
        "skip Eve": "Red · Eve (1), Blue · Eve (2)",
        "skip blue": do.Skip(2),
        "skip @blue": do.Skip(3),
        "skip @ghost": do.Skip(3),
        "skip Blanca": do.Skip(4),
        "skip @red": "“@red”",
        "skip 3": "“3”",
    }
    assert wrong(Typist(eve), skips) == {}
    visions = {
        "vision Eve (2) 1": do.GiveVision(BLUE, (1,)),
        "vision Eve 2 1": "“Eve” could be",
        "vision Eve (3) 1": "“Eve” could be",
        "vision @blue 1": do.GiveVision(GREEN, (1,)),
    }
    assert wrong(Typist(ghost, private=True), visions) == {}


def test_one_of_some_people():
    names = [("Ann", "annie"), ("Ann", "annlee"), ("Bo", None), ("Bo Li", None), ("🦊", None)]
    shown = {n: Person(n, f"U{n}", name, n, username=u) for n, (name, u) in enumerate(names, 1)}

    def read(text, among=shown):
        try:
            return people.person(shown, among, text.split())
        except Refusal as refusal:
            return refusal.reason, refusal.facts.get("names")

    expected = {"Ann (annlee)": 2, "@annie please": 1, "bo": 3, "Bo Li": 4, "🦊": 5}
    assert wrong(read, expected) == {}
    assert read("Ann") == ("which-person", "Ann (annie), Ann (annlee)")
    assert read("Ann", among=[2]) == 2
    assert read("Bo 2") == read("Bo", among=[1]) == ("no-such-person", None)


@pytest.mark.parametrize("name", ["\u3164", "\uffa0 \u2800", "\u115f\u1160", "\u200d", "\ufe0f"])
def test_a_blank_name_is_an_empty_one(name):
    assert tidy_name(name) == tidy_name("")


def test_a_number_alone_answers_the_open_question(bench):
    party = Party(bench.person(name) for name in ("Ann", "Bob", "Cy", "Di")).gather()
    ann, bob, *_ = party.viewers
    assert "did nothing with “3”" in bob.type("3", private=True)
    ann.type("begin")
    assert "cannot be taken back" in ann.type("3", private=True)  # Three seats wait.
    assert "sent to ❤️ Red" in ann.type("3 red", private=True)
    ann.type("vision blue 1", private=True)
    assert "cannot be taken back" in ann.type("15", private=True)
    assert "cannot be taken back" in ann.type("1")  # It may be talk.
    assert "3 cards sent to 🍀 Green" in ann.type("1-3", private=True)
    assert "did nothing" in ann.type("1", private=True)
    assert "You point at 3" in bob.type("3", private=True)
    assert "did nothing" in bench.person("Zed").type("3")


def test_the_finale(bench):
    party = Party(bench.person(name) for name in ("Ann", "Bob", "Cy", "Di")).begin()
    ann, bob, *_ = party.viewers
    while party.hour < 3:
        party.play_hour()
    culprits = dict.fromkeys(
        ("culprit 2 3-5", "culprit 2 - 3 4 5", "culprit 2,3,4,5", "culprit azul 345"),
        do.NameCulprit("blue", (3, 4, 5)),
    )
    culprits |= {"2 3 4 5": "cannot be taken back", "culprit 2-5": "“2-5”"}
    assert wrong(Typist(ann, private=True), culprits) == {}

    party.choose_culprit()
    votes = dict.fromkeys(("2", "vote el grupo 2", "vote за синего"), do.Vote("blue"))
    votes |= {"vote 2 3": "“3”", "vote red blue": "“blue”", "vote 9": "“9”"}
    assert wrong(Typist(bob, private=True), votes) == {}
    assert "others can read" in bob.type("2")
