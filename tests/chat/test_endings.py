"""The messages that end a game."""

import pytest

from mysterium_service.bots.affinity import affinities
from mysterium_service.bots.brain import next_move
from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.panels.ending import ending, endings
from mysterium_service.chat.text import flat
from mysterium_service.chat.viewer import PrivateViewer, Viewer
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine import moves
from mysterium_service.engine.deal import deal
from mysterium_service.engine.rules import GHOST, Colour
from mysterium_service.engine.state import Phase
from mysterium_service.engine.view import view
from mysterium_service.tables.options import Options
from mysterium_service.tables.step import Actor
from mysterium_service.tables.table import Player, Table
from mysterium_service.views.private import private_view
from mysterium_service.views.table import public_view
from tests.engine.scenes import RED, Scene

DECK = builtin_deck()
LINKS = affinities(DECK)


class BotScene(Scene):
    """With the built-in cards, and a bot to choose the visions."""

    def __init__(self, players):
        super().__init__(players)
        self.game = deal(self.game.setup, "endings", DECK.candidates, DECK.visions)

    def give_visions(self):
        while self.game.phase in (Phase.VISIONS, Phase.CULPRIT):
            self.play(next_move(view(self.game, GHOST), LINKS))
        return self

    def win(self):
        self.find_all().give_visions()
        return self.vote(*[self.game.finale.culprit] * len(self.game.psychics))

    def give_up(self):
        return self.play(moves.EndGame())


def viewer_of(scene, bot=True, language="en", person=None):
    game = scene.game
    players = tuple(Player(number + 1) for number in range(game.setup.players))
    sent = [card for move in game.ghost_moves for card in move.cards]
    sent += game.finale.cards if game.finale else ()
    table = Table("t", 1, 1, Options(), 0, players, game=game, bot_cards=tuple(sent * bot))
    say = Voice(language, DECK)
    if person:
        return PrivateViewer(private_view(table, Actor(person), {}), say)
    return Viewer(public_view(table, {}), say)


def meanings(panels):
    return [m for panel in panels for s in panel.picture.recipe.stories for m in s.meanings]


@pytest.fixture(scope="module")
def won():
    return BotScene(7).hours(1, wrong=[RED]).win()


def test_the_verdict_sounds_and_every_vision_follows_in_a_few_hushed_pictures(won):
    verdict, *rest = endings(viewer_of(won), LINKS)

    assert verdict == ending(viewer_of(won))
    assert "You win!" in flat(verdict.text)
    assert not verdict.hushed
    assert [panel.hushed for panel in rest] in ([True] * 2, [True] * 3)
    sent = [card for move in won.game.ghost_moves if move.to for card in move.cards]
    assert sorted(tile.card for m in meanings(rest) for tile in m.visions) == sorted(sent)


def test_play_again_is_on_the_first_message_and_the_last(won):
    first, *between, last = endings(viewer_of(won), LINKS)

    assert first.buttons == last.buttons
    assert last.buttons[0][0].label == "Play again"
    assert not any(panel.buttons for panel in between)


def test_a_bots_reason_is_under_its_card_and_in_the_description(won):
    verdict, *rest = endings(viewer_of(won), LINKS)
    recipe = verdict.picture.recipe
    pairs = [
        (verdict, *pair) for pair in zip(recipe.final_cards, recipe.culprit.cards, strict=True)
    ]
    pairs += [(p, tile, m.target) for p in rest for m in meanings([p]) for tile in m.visions]

    for panel, vision, target in pairs:
        reason = LINKS.reason(vision.card, target.card)
        assert vision.name.startswith(reason.seen if reason else "best of a poor hand")
        assert f"{DECK.cards[vision.card].name} ({vision.name})" in panel.picture.alt


def test_no_reason_is_made_up_for_a_person(won):
    verdict, *rest = endings(viewer_of(won, bot=False), LINKS)
    cards = [*verdict.picture.recipe.final_cards, *(t for m in meanings(rest) for t in m.visions)]

    assert {tile.name for tile in cards} == {""}
    assert not any("bot" in flat(panel.text) for panel in rest)


def test_a_psychic_can_be_sent_the_same_pictures_in_private(won):
    public, private = (endings(viewer_of(won, person=person), LINKS) for person in (None, 3))

    assert [panel.picture for panel in private] == [panel.picture for panel in public]
    assert {panel.to for panel in private} == {3}


def test_a_game_stopped_before_any_vision_shows_its_solutions_in_one_message():
    scene = BotScene(4).give_up()
    (panel,) = endings(viewer_of(scene), LINKS)

    assert "The séance is over" in flat(panel.text)
    shown = panel.picture.recipe.solutions
    assert {g.who.colour: tuple(t.card for t in g.cards) for g in shown} == scene.game.solutions


def test_a_game_given_up_once_it_could_not_be_won_is_told_as_a_loss():
    words = flat(ending(viewer_of(BotScene(2).hours(5, silent=Colour).give_up())).text)

    assert "The mystery stays unsolved" in words
    assert "counts as a loss" in words
