"""Whatever is typed or tapped, nothing raises and nothing is left waiting for ever."""

import secrets
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mysterium_service.chat import buttons, parser
from mysterium_service.chat.commands import TYPED, Command, Request, Verb
from mysterium_service.pipeline.entries import BODY
from mysterium_service.store import deadlines, games
from tests.harness import chaos
from tests.harness.party import Party

quick = settings(derandomize=True, database=None, deadline=None, max_examples=300)
anything = st.text(st.characters(), max_size=30)
odd = st.sampled_from(
    ["²", "٣", "1e9", "9" * 150, "-0", "nan", "∞", "\x00", "\ud800", "{ $x }", "%s"]
)
typed = st.builds(
    lambda verb, words: " ".join([verb, *words]),
    st.sampled_from(sorted(TYPED - {Verb.END, Verb.FORGETME, Verb.LEAVE})),
    st.lists(
        anything | odd | st.sampled_from(["red", "1", "zone", "quiet", "5m", "t1"]), max_size=4
    ),
)


@quick
@given(anything | typed)
def test_whatever_parses_can_be_journalled(text):
    request = Request(parser.parse(text), origin=1)
    assert BODY.validate_json(BODY.dump_json(request)) == request


@quick
@given(
    anything | st.lists(anything | st.sampled_from(["1", "", "guess"]), max_size=6).map("_".join)
)
def test_a_button_decodes_only_to_what_would_encode_it(data):
    command = buttons.decode(data)
    assert command is None or buttons.encode(command) == data


def test_a_long_message_is_refused():
    assert parser.parse("guess " + "1 " * 100_000) == Command(Verb.TOOLONG)


def test_any_words_after_any_verb_are_answered_without_a_fault(bench):
    party = Party(bench.person(name) for name in ("Ann", "Bob", "Cy", "Di")).begin()
    party.send_visions()

    @quick
    @given(st.sampled_from(party.viewers), typed, st.booleans())
    def attempt(viewer, text, private):
        viewer.type(text, private)
        assert not bench.set_aside()

    attempt()


@pytest.mark.parametrize("seed", range(6))
def test_with_random_absences_a_game_ends_or_has_a_deadline(bench, seed, monkeypatch):
    chance = Random(seed)
    monkeypatch.setattr(secrets, "token_hex", lambda _: str(chance.random()))
    crowd = [bench.person(f"P{number}") for number in range(8)]
    pace = ["live", "relaxed", "days"][seed % 3]
    Party(crowd[: 2 + seed % 6]).begin(pace)
    window = bench.table().options.hourglass

    for _ in range(25):
        around = chance.sample(crowd, chance.randrange(len(crowd)))
        for person in chance.choices(around, k=10) if around else ():
            chaos.act(chance, person)
        bench.wait(window * chance.choice([0.1, 0.5, 1, 4]))
        with bench.database.read() as db:
            pending = {d.subject: d.purpose for d in deadlines.unclaimed(db, bench.now, 9e9, 0, 99)}
            for table in (games.get(db, listed["id"]) for listed in games.listing(db)):
                assert (table.id in pending) == table.open
                if table.open and table.game and not (table.paused or table.asleep or table.solo):
                    assert table.countdown  # and not just the 30 days
                    assert pending[table.id] in ("nudge", "time-up", "picture", "return")

    bench.wait(90 * 86_400)
    with bench.database.read() as db:
        assert {game["phase"] for game in games.listing(db)} == {"over"}
        assert not deadlines.unclaimed(db, bench.now, 9e9, 0, 99)
