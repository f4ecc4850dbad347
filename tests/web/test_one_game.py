"""One page, one game: someone in two rooms and a solo game, on real sockets."""

import json
from uuid import uuid4

import pytest
from sqlalchemy import select

from mysterium_adapters.web import incoming
from mysterium_service.store.schema import journal
from tests.harness.party import Party, find
from tests.standins.viewer import until
from tests.standins.web import Browsers, Visitor


@pytest.fixture(scope="module")
def pages(running):
    """Ann's three. She is the ghost in each, and each has its own difficulty."""
    with Browsers(running.url) as web:
        solo = Visitor(web, "Ann", "/solo", {"then": "solo ghost", "difficulty": "hard"})
        pages = [solo]
        for title, difficulty in (("Attic", "easy"), ("Cellar", "medium")):
            room = web.group(title)
            pages.append(room.person("Ann", cookie=solo.cookie))
            Party([pages[-1], room.person("Bob")]).begin(f"{difficulty} 10m")
        for page in pages:
            screen(page)
        yield pages


def screen(page):
    return find(page.private, "Your screen", "1")


def game_of(page):
    return screen(page).button("1").data.split("_")[1]


def problem(page, stream="private", **frame):
    return page.acknowledged(page.send(stream=stream, **frame)).get("problem")


def journalled(service, sent):
    with service.database() as database, database.read() as db:
        return db.scalars(select(journal.c.id).where(journal.c.key.endswith(sent))).all()


def test_a_page_is_sent_the_secrets_of_its_own_game_alone(pages, web):
    games = [game_of(page) for page in pages]
    assert len(set(games)) == 3

    for page, own in zip(pages, games, strict=True):
        reloaded = Visitor(web, "Ann", page.path, {}, cookie=page.cookie)
        for each in (page, reloaded):
            assert [game for game in games if f"1_{game}_" in json.dumps(each.frames)] == [own]
            assert sum("You are the ghost" in panel.text for panel in each.private()) <= 1
            assert sum(panel["awaited"] for panel in each.entries("panel", "private")) == 1


def test_a_tap_for_another_pages_game_is_refused_and_never_stored(pages, service):
    solo, attic, cellar = pages
    strays = [(attic, "private", cellar), (attic, "table", solo), (solo, "private", attic)]

    for page, stream, other in strays:
        tap, sent = screen(other).button("1").data, uuid4().hex
        assert "another of your games" in problem(page, stream, tap=tap, id=sent)
        assert not journalled(service, sent)


def test_a_command_typed_in_private_goes_to_the_pages_own_table(pages):
    solo, attic, cellar = pages

    cellar.type("vision red 1", private=True)  # Each of her games would take this move.
    find(cellar.group, "a vision for")
    solo.type("vision red 1", private=True)
    find(solo.private, "a vision for")

    assert not any("a vision for" in panel.text for panel in attic.group())
    assert not any("Which game" in panel.text for panel in attic.private())


def test_the_list_of_games_links_to_the_other_pages(pages):
    solo, attic, cellar = pages
    attic.type("games", private=True)

    for page in pages:
        links = {button.label: button.url for button in find(page.private, button="Cellar").buttons}
        paths = {"Solo game": solo.path, "Attic": attic.path, "Cellar": cellar.path}
        assert links == {name: None if path == page.path else path for name, path in paths.items()}


def test_a_page_without_a_game_borrows_none(pages, web):
    empty = web.group().person("Ann", cookie=pages[0].cookie)

    assert problem(empty, line="end") == "No game is open here."
    assert "on their own page" in problem(empty, line="again")
    for stream in ("private", "table"):
        assert "on their own page" in problem(empty, stream, line="/solo ghost")
    assert problem(empty, line="rules") is None
    find(empty.private, "How to play")


def test_again_in_a_room_repeats_the_rooms_game_and_not_the_solo_one(web):
    solo = web.solo("Ann")
    room = web.group().person("Ann", cookie=solo.cookie)
    for page, opener in ((solo, "solo"), (room, "new")):
        page.type(opener)
        page.type("end yes", private=True)
    find(solo.private, "ended the game")
    until(lambda: room.group() and not any(panel.buttons for panel in room.group()))

    room.type("again", private=True)

    find(room.group, button="Begin")
    assert problem(solo, line="status") == "No game is open here."


def test_a_command_sent_again_after_its_game_has_ended_is_not_refused(web):
    ann = Visitor(web, "Ann", "/solo", {"then": "solo"})
    sent = ann.send(stream="private", line="end yes")
    find(ann.private, "ended the game")

    assert problem(ann, line="end yes", id=sent) is None
    assert problem(ann, line="end yes") == "No game is open here."


def test_a_command_waits_for_the_game_that_is_opening(web, service):
    ann = web.group().person("Ann")
    ann.type("new")
    find(ann.group, button="Begin")
    solo = Visitor(web, "Ann", "/solo", {}, cookie=ann.cookie)

    for line in ("solo", "end yes", "solo ghost", "end yes", "solo"):
        solo.send(stream="private", line=line)

    until(lambda: sum("ended the game" in panel.text for panel in solo.private()) == 2)
    assert find(ann.group, button="Begin")
    assert not [frame for frame in solo.frames if "problem" in frame]


@pytest.mark.parametrize(("door", "opener"), [("/solo", "solo"), ("/rooms", "new")])
def test_a_command_does_not_wait_for_ever(serve, monkeypatch, door, opener):
    monkeypatch.setattr(incoming, "_OPENING", 0)
    ann = Visitor(serve(), "Ann", door, {"then": opener})

    assert "still opening" in problem(ann, line="status")
