"""A minute's practice, as each role."""

import re

import pytest

from mysterium_adapters.inbox import in_reply
from mysterium_service.bots.affinity import CLEAR, affinities
from mysterium_service.chat import parser
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.practice import NUMBERS, deal
from tests.harness.party import Party, find
from tests.teams.company import event_of, sign_up

DECK = builtin_deck()


def number_in(message):
    return int(re.search(r"/practice (?:ghost )?(\d{3})", message.text)[1])


def test_every_clue_and_bet_is_fair():
    links, deals = affinities(DECK), [deal(number, False) for number in NUMBERS[::6]]
    for each in deals:
        theirs = each.neighbour
        noticed = [card for card in each.suspects if links.strength(each.clue, card) >= CLEAR]
        assert noticed == [each.target] == [each.sent(each.clue).guess]
        assert theirs.right == (links.strength(theirs.vision, theirs.guess) >= CLEAR)
    assert 0.5 < sum(each.neighbour.right for each in deals) / len(deals) < 0.85
    assert len({each.target for each in deals}) > 12


def test_from_the_sign_up_a_psychic_guesses_and_bets_in_private(bench):
    olga, _ = sign_up(bench, 1)
    ann, event, channel = bench.person("Ann"), event_of(bench), olga.group()
    assert "in private" in ann.tap(find(ann.group, button="practice"), "practice")
    (vision,) = ann.private()
    dealt = deal(number_in(vision), False)
    ann.tap(vision, DECK.cards[dealt.target].name.removeprefix("The "))
    answer = ann.private()[-1]
    ann.tap(answer, "👍" if dealt.neighbour.right else "👎")

    assert vision.picture
    assert answer.picture
    assert "Right!" in answer.text
    assert f"The link: {affinities(DECK).reason(dealt.clue, dealt.target).seen}" in answer.text
    assert "Your bet paid" in ann.private()[-1].text
    assert (event_of(bench), olga.group()) == (event, channel)
    ann.tap(ann.private()[-1], "Try being the ghost")
    assert "you are the ghost" in ann.private()[-1].text


@pytest.mark.parametrize("theirs_is_right", [True, False])
def test_a_wrong_guess_and_a_lost_bet_are_explained(bench, theirs_is_right):
    dealt = next(d for n in NUMBERS if (d := deal(n, False)).neighbour.right == theirs_is_right)
    ann, wrong = bench.person("Ann"), 1 + (dealt.suspects[0] == dealt.target)
    ann.write(f"practice {dealt.number} {wrong}")
    ann.write(f"practice {dealt.number} {'doubt' if theirs_is_right else 'agree'}")

    answer, paid = (message.text for message in ann.private())
    assert re.match(rf"❌ Not this time. It was \d, {DECK.cards[dealt.target].name}", answer)
    assert "did not pay" in paid
    assert DECK.cards[dealt.neighbour.target].name in paid


def test_the_ghost_sees_what_a_bot_makes_of_each_card_however_old_the_button(bench):
    ann, dealt, links = bench.person("Ann"), deal(482, True), affinities(DECK)
    ann.type("practice ghost 482")
    (hand,) = ann.private()
    assert f"must find {DECK.cards[dealt.target].name}" in hand.text
    understood = set()
    for slot, card in enumerate(dealt.hand, 1):
        ann.tap(hand, str(slot))
        told = ann.private()[-1].text
        guess = max(dealt.suspects, key=lambda suspect: links.strength(card, suspect))
        right = guess == dealt.target
        understood.add(right)
        assert f"points at {DECK.cards[guess].name}" in told
        assert ("Understood!" in told) == right
        assert (f"Number {dealt.hand.index(dealt.clue) + 1} would have worked" in told) != right
        assert ("gains 1" in told) == (("bet 👍" in told) == right)
    assert understood == {True, False}


def test_each_line_that_it_offers_to_type_does_what_its_button_does(bench):
    ann, bob = bench.person("Ann"), bench.person("Bob")
    for start in ("practice 555", "practice 555 2", "practice ghost 555"):
        ann.write(start)
        asks = ann.private()[-1]
        lines = re.findall(r"/(practice (?:ghost )?\d+ \w+)", asks.text)
        assert lines
        for line, button in zip(lines, asks.buttons, strict=False):
            ann.tap(asks, button.label)
            bob.write(line)
            assert bob.private()[-1].text == ann.private()[-1].text


def test_another_go_is_another_deal_in_the_readers_language(bench):
    ann = bench.person("Ann", locale="ru")
    bench.person("Bob").type("settings language es")
    ann.type("practice призраком 482 1")
    last = ann.private()[-1]
    for _ in range(5):
        ann.tap(last, "Ещё раз")
    assert all("вы призрак" in message.text for message in ann.private()[1:])
    assert len({number_in(message) for message in ann.private()[1:]}) > 1


def test_a_reminder_offers_the_role_that_its_reader_signed_up_for(bench):
    _, (ann, bob) = sign_up(bench, 2, "in 3h")
    bob.type("event ghost")
    bench.wait(3 * 3600 - 590)
    for person, role in (ann, "a psychic"), (bob, "the ghost"):
        person.tap(find(person.private, "Will you play?"), "practice")
        assert f"Practice: you are {role}" in person.private()[-1].text


def test_it_leaves_a_game_alone_and_a_bare_number_to_that_game(bench):
    party = Party(bench.person(name) for name in ("Ann", "Bob", "Cy", "Di")).begin()
    party.send_visions()
    bob, before = party.psychics[0], bench.table()
    bench.now += 1
    bob.type("practice 482")
    vision = bob.private()[-1]
    reply = bob.incoming(parser.parse_line("2"), private=True)
    bench.submit(in_reply(reply, [button.data for button in vision.buttons], bench.now))
    bench.settle()
    assert "Now a bet" in bob.private()[-1].text
    assert bench.table() == before

    assert "You point at 2" in bob.write("2")


def test_it_leaves_a_solo_game_alone(bench):
    ann = bench.person("Ann")
    ann.write("solo")
    before = bench.table(ann.handle)
    bench.now += 1
    ann.write("practice 482 1")
    assert "Now a bet" in ann.private()[-1].text
    assert bench.table(ann.handle) == before


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("3", "“3” in which practice?"),
        ("agree", "“agree” in which practice?"),
        ("482 5", "choose from 1 to 4"),
        ("ghost 482 0", "choose from 1 to 7"),
        ("ghost 482 1 2", "“1” or “2”?"),
        ("ghost 482 doubt", "cannot use “doubt”"),
        ("makes perfect", "cannot use “makes perfect”"),
    ],
)
def test_words_that_it_cannot_use_are_refused_by_name(bench, words, why):
    ann = bench.person("Ann")
    assert why in ann.write(f"practice {words}")
    assert not ann.private()


def test_someone_out_of_reach_gets_a_link_that_begins_it(bench):
    ann = bench.person("Ann", reachable=False)
    assert "in private" in ann.type("practice ghost")
    ann.press(bench.account.offered[ann.handle].data, private=True)
    assert "you are the ghost" in ann.private()[-1].text
