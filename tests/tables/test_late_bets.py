"""Bots bet on a person's guess only as the hour closes."""

import secrets
from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine.deal import deal
from mysterium_service.engine.moves import PlaceToken, SayReady, TimeUp
from mysterium_service.engine.play import play
from mysterium_service.engine.state import Phase, Token
from mysterium_service.store import games
from mysterium_service.tables import late_bets
from mysterium_service.views.table import public_view
from tests.harness.bench import answer
from tests.views.walks import Walk, world_of

OPEN = (Phase.VISIONS, Phase.HOURGLASS)


@pytest.fixture(autouse=True)
def _same_deal(monkeypatch):
    monkeypatch.setattr(secrets, "token_hex", lambda _: "late bets")


def on_people(table, tokens):
    """Those of these tokens that a bot has on a person's guess."""
    people = {seat.colour for seat in table.game.seats if table.players[seat.player].present}
    return [token for token in tokens if token.on in people and token.by not in people]


def with_bots(bench, pace="live"):
    """Ann and Bob are psychics with two bots, and Ann has guessed right."""
    ann, bob = bench.person("Ann"), bench.person("Bob")
    ann.type(f"new {pace}")
    bob.type("join")
    for command in ("addbot", "addbot", "addbot", "begin"):
        ann.type(command)
    guess(bench, ann, 1)
    return ann, bob


def guess(bench, member, number, chat="club"):
    game = bench.table(chat).game
    member.type(f"guess {answer(game, game.seats_of(number)[0])}", private=True)


def check_replay(bench, chat="club"):
    table, deck = bench.table(chat), builtin_deck()
    with bench.database.read() as db:
        moves = games.moves_of(db, table.id)
    start = deal(table.game.setup, table.game.seed, deck.candidates, deck.visions)
    assert reduce(lambda game, move: play(game, move)[0], moves, start) == table.game


@pytest.mark.parametrize("pace", ["live", "days"])
@pytest.mark.parametrize("ending", ["ready", "skip", "time"])
def test_bets_on_people_come_with_the_move_that_closes_the_hour_and_pay(bench, pace, ending):
    ann, bob = with_bots(bench, pace)
    guess(bench, bob, 2)
    ann.type("ready")
    table = bench.table()
    assert table.game.tokens
    assert not on_people(table, table.game.tokens)

    if ending == "time":
        bench.wait(table.countdown.due - bench.now)
    else:
        bob.type("ready") if ending == "ready" else ann.type("skip")

    (hour,) = bench.table().game.hours
    paid = on_people(table, hour.paid)
    assert paid
    for bot in {token.by for token in paid}:
        assert hour.clairvoyance[bot] == sum(token.by is bot for token in hour.paid)
    check_replay(bench)


def test_they_come_before_a_last_call_locks_the_tokens(bench):
    with_bots(bench)
    bench.wait(60)

    table = bench.table()
    assert table.game.phase is Phase.LAST_CALL
    assert on_people(table, table.game.tokens)


def test_over_days_a_persons_last_token_closes_the_hour_with_them(bench):
    ann, bob = with_bots(bench, "days")
    guess(bench, bob, 2)
    bob.type("ready")
    for command in ("agree blue", "agree green", "doubt yellow"):
        ann.type(command)

    table = bench.table()
    assert on_people(table, table.game.hours[0].tokens)


def test_a_solo_game_keeps_them_back_too(bench):
    ann = bench.person("Ann")
    ann.type("solo", private=True)
    for _ in range(3):
        guess(bench, ann, 1, ann.handle)
        table = bench.table(ann.handle)
        assert not on_people(table, table.game.tokens)
        ann.type("ready", private=True)

    assert any(on_people(table, hour.tokens) for hour in bench.table(ann.handle).game.hours)


def test_a_guess_that_a_person_takes_over_loses_its_bots_tokens_until_the_close(bench):
    ann, bob = with_bots(bench)
    before = bench.table().game.tokens
    cy = bench.person("Cy")
    cy.type("join")
    table = bench.table()
    assert on_people(table, before)
    assert not on_people(table, table.game.tokens)

    guess(bench, bob, 2)
    for member in (ann, bob, cy):
        member.type("ready")
    assert on_people(table, bench.table().game.hours[0].tokens)
    check_replay(bench)


@pytest.mark.parametrize("closing", ["ready", "token", "time"])
def test_over_days_the_hour_may_wait_for_nothing_but_a_bots_tokens(bench, closing):
    _, bob = with_bots(bench, "days")
    guess(bench, bob, 2)
    table = bench.table()
    red, blue, green, yellow = table.game.seats
    # Green's one token is all that is awaited, and Yellow's bets must still get in before it.
    last = replace(green, agrees=1, doubts=0)
    game = table.game.with_seat(last, tokens=(), ready=(red.player, blue.player, yellow.player))
    table = replace(table, game=replace(game, hour=3))
    move = {
        "ready": SayReady(green.player),
        "token": PlaceToken(green.player, yellow.colour, True),
        "time": TimeUp(),
    }[closing]

    (hour,) = late_bets.play(table, move, world_of([], bench.now)).table.game.hours

    (placed,) = (token for token in hour.tokens if token.by is green.colour)
    assert closing != "token" or placed == Token(green.colour, yellow.colour, True)
    assert any(token.by is yellow.colour for token in on_people(table, hour.tokens))


@pytest.mark.parametrize("seed", range(4))
def test_no_table_shows_such_a_token_before_its_hour_closes(bench, monkeypatch, seed):
    monkeypatch.setattr(secrets, "token_hex", lambda _: f"late bets {seed}")
    chance, save, early = Random(seed), games.save, []

    def watched(db, table, *rest):
        game = public_view(table, {}).game
        early.extend(on_people(table, game.tokens) if game and game.phase in OPEN else ())
        save(db, table, *rest)

    monkeypatch.setattr(games, "save", watched)
    members = with_bots(bench, "days" if seed % 2 else "live")
    for _ in range(60):
        table, number = bench.table(), chance.choice((1, 2))
        if table.game.phase not in (*OPEN, Phase.LAST_CALL):
            break
        colour = chance.choice(table.game.seats).colour
        guesses = [f"guess {chance.randint(1, 7)}"] * 3
        commands = [*guesses, "ready", "ready", f"agree {colour}", f"doubt {colour}"]
        members[number - 1].type(chance.choice(commands))
        bench.wait(table.options.hourglass * chance.choice([0] * 9 + [0.6]))
        if len(bench.table().present) < 2:
            break

    table = bench.table()
    assert not early
    assert any(on_people(table, hour.paid) for hour in table.game.hours)
    check_replay(bench)


def test_nor_does_a_bot_place_one_early_whoever_comes_and_goes():
    late = 0
    for seed in range(24):
        walk = Walk(seed)
        for _ in range(300):
            before = walk.table
            walk.advance()
            table = walk.table
            if not table.open:
                break
            if not (before.game and table.game):
                continue
            if len(table.game.hours) > len(before.game.hours):
                late += len(on_people(table, table.game.hours[-1].tokens))
            elif table.game.phase in OPEN:
                # A person who leaves has left their own tokens to the bot.
                left = [t for t in before.game.tokens if _by_person(before, t)]
                known = {*on_people(before, before.game.tokens), *left}
                assert set(on_people(table, table.game.tokens)) <= known, seed
    assert late


def _by_person(table, token):
    return any(s.colour is token.by and table.players[s.player].present for s in table.game.seats)
