import json

from mysterium_service.engine.moves import EndGame, GiveVision, SendCrow
from mysterium_service.engine.record import record
from mysterium_service.engine.rules import GHOST
from tests.engine.scenes import BLUE, GREEN, RED, Scene


def exported(scene):
    return json.loads(json.dumps(record(scene.game)))


def test_a_game_in_its_first_hour_has_only_its_deal():
    scene = Scene(4, "hard", "rulebook").guess()
    assert exported(scene) == {
        "format": 1,
        "rules": "rulebook",
        "difficulty": "hard",
        "players": 4,
        "table": {kind: list(row) for kind, row in scene.game.candidates.items()},
        "solutions": {
            colour: {"character": character, "location": location, "object": thing}
            for colour, (character, location, thing) in scene.game.solutions.items()
        },
        "hours": [],
        "finale": None,
        "result": None,
    }
    assert list(exported(scene)["solutions"]) == ["red", "blue", "green"]
    assert exported(scene.play(EndGame()))["result"] == "ended"


def test_an_hour_has_the_ghosts_moves_in_order_and_how_things_stood_at_its_end():
    scene = Scene()
    first = list(scene.game.hand)
    second = list(scene.play(SendCrow(GHOST)).game.hand)
    scene.play(GiveVision(GHOST, GREEN, (2, 3))).guess(wrong=[RED], silent=[BLUE, GREEN])
    scene.play(scene.doubt(GREEN, RED), scene.right(RED), scene.agree(BLUE, RED)).run_out()
    (hour,) = exported(scene.play(SendCrow(GHOST)))["hours"]
    crow, vision, *rest = hour.pop("ghost")
    assert crow == {"hand": first, "crow": first}
    assert vision == {"hand": second, "to": "green", "cards": second[1:3]}
    assert [move["to"] for move in rest] == ["red", "blue"]
    assert hour == {
        "guesses": {"red": scene.game.solutions[RED][0], "blue": None, "green": None},
        "tokens": [{"by": "blue", "on": "red", "agrees": True}],
        "clairvoyance": {"red": 0, "blue": 1, "green": 0},
    }


def test_the_finale_appears_with_the_final_cards():
    scene = Scene().find_all()
    first = list(scene.game.hand)
    second = list(scene.play(SendCrow(GHOST)).game.hand)
    assert exported(scene)["finale"] is None
    game = exported(scene.final_cards("red").vote("blue", None, "blue"))
    assert game["finale"] == {
        "ghost": [{"hand": first, "crow": first}],
        "hand": second,
        "culprit": "red",
        "cards": list(scene.game.finale.cards),
        "seen": {colour: list(cards) for colour, cards in scene.game.finale.seen.items()},
        "votes": {"red": "blue", "green": "blue"},
        "verdict": "blue",
        "decoys": {},
    }
    assert [len(hour["ghost"]) for hour in game["hours"]] == [3, 3, 3]
    assert game["result"] == "lost"


def test_two_players_vote_for_both_seats_and_their_decoys_are_recorded():
    scene = Scene(2).final_cards("decoy-1").vote("decoy-1")
    finale = exported(scene)["finale"]
    assert finale["votes"] == {"red": "decoy-1", "blue": "decoy-1"}
    assert tuple(finale["decoys"]["decoy-1"].values()) == scene.game.decoys["decoy-1"]
