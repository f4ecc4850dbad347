from mysterium_service.engine.moves import (
    Abstain,
    GiveVision,
    Guess,
    NameCulprit,
    PlaceToken,
    SayReady,
    TimeUp,
    Vote,
)
from mysterium_service.engine.rules import GHOST, Colour
from mysterium_service.engine.state import Result
from tests.service.bots.tables import Table

RED, BLUE, GREEN, YELLOW = list(Colour)[:4]


def hourglass(hand="cook nun pilot judge", **setup):
    table = Table(hand, **setup)
    seats = enumerate(table.game.seats, 1)
    return table.play(*(GiveVision(GHOST, seat.colour, (place,)) for place, seat in seats))


def vote(players=4):
    return Table("nun cave bell", players).finale().play(NameCulprit(GHOST, "blue", (1, 2, 3)))


def test_a_psychic_follows_the_vision_and_not_the_answer():
    assert hourglass("monk").ask(1) == Guess(1, RED, 5)


def test_a_psychic_guesses_early_but_is_ready_only_once_the_hourglass_runs():
    table = Table("cook")
    assert table.ask(1) is None
    assert table.play(GiveVision(GHOST, RED, (1,))).settle(1) == [Guess(1, RED, 1)]


def test_guess_then_tokens_then_ready():
    table = hourglass().play(Guess(2, BLUE, 2), Guess(3, GREEN, 5))
    first, *tokens, last = table.settle(1)
    assert (first, last) == (Guess(1, RED, 1), SayReady(1))
    assert set(tokens) == {PlaceToken(1, BLUE, True), PlaceToken(1, GREEN, False)}


def test_a_seat_that_is_spared_gets_no_token():
    table = hourglass().play(Guess(1, RED, 1), Guess(2, BLUE, 2), Guess(3, GREEN, 5))
    assert table.settle(1, spare={BLUE}) == [PlaceToken(1, GREEN, False), SayReady(1)]


def test_a_token_is_placed_on_a_late_guess_and_again_when_it_comes_back():
    table = hourglass()
    table.settle(1)
    assert table.play(Guess(2, BLUE, 2)).settle(1) == [PlaceToken(1, BLUE, True)]
    assert table.play(Guess(2, BLUE, 4)).settle(1) == [PlaceToken(1, BLUE, False), SayReady(1)]


def test_a_hunch_gets_a_token_only_when_it_cannot_be_saved():
    table = hourglass("cook nun+judge+monk").play(Guess(1, RED, 1), Guess(2, BLUE, 2))
    assert table.change(hour=1).ask(1) == SayReady(1)
    assert table.change(hour=3).ask(1) == PlaceToken(1, BLUE, True)


def test_a_persons_guess_and_tokens_stand():
    table = hourglass().play(Guess(1, RED, 5), Guess(2, BLUE, 2), PlaceToken(1, BLUE, False))
    assert table.settle(1) == [SayReady(1)]


def test_both_seats_are_played():
    assert hourglass(players=3).settle(2) == [Guess(2, GREEN, 3), Guess(2, YELLOW, 4), SayReady(2)]


def test_the_last_call_takes_only_the_missing_guess():
    table = hourglass().play(Guess(2, BLUE, 2), TimeUp())
    assert table.settle(1) == [Guess(1, RED, 1)]
    assert table.ask(2) is None


def test_a_bot_abstains_once_and_votes_later_if_asked_to():
    table = vote()
    assert table.settle(1, abstain=True) == [Abstain(1)]
    assert table.settle(1) == [Vote(1, "blue")]


def test_a_persons_vote_stands():
    table = vote().play(Vote(1, "red"))
    assert table.ask(1) is None
    assert table.ask(1, abstain=True) is None


def test_an_open_vote_ends_even_if_the_two_disagree():
    table = vote(players=3).play(Vote(1, "red"))
    assert table.settle(2) == [Vote(2, "blue"), SayReady(2)]
    assert table.settle(1) == [SayReady(1)]
    assert table.game.result is Result.LOST
