"""The front page: my games, and the ways to start one."""

from urllib.parse import parse_qsl

import pytest
from sqlalchemy import select

from mysterium_adapters.web import visitors
from mysterium_service.chat.catalog import languages
from mysterium_service.pipeline.entries import BODY
from mysterium_service.store import games, places
from mysterium_service.store.schema import journal, people
from mysterium_service.tables.options import Options
from mysterium_service.tables.table import Player, Table
from tests.engine.scenes import Scene
from tests.standins.web import Visitor

HTML = '"><img src=x onerror=f()>'
SMALL_PHONE = {"width": 375, "height": 553}


@pytest.fixture
def page(browser):
    with browser.new_context(viewport=SMALL_PHONE, locale="en") as context:
        yield context.new_page()


def visit(page, web, **headers):
    page.set_extra_http_headers(headers)
    page.goto(web.url)
    page.evaluate("document.fonts.ready")


def seat(database, visitor, game, number=1, away=False):
    """Store a game at the page's place, with its visitor as that player."""
    with database.write() as db:
        me, private = db.execute(select(people.c.id, people.c.place_id)).one()
        solo = visitor.path == "/solo"
        place = private if solo else places.find(db, visitors.ACCOUNT, visitor.path[3:]).id
        players = tuple(Player(me, away) if n == number else Player() for n in range(4))
        table = Table(f"g{place}", place, me, Options(), 0, players, game=game, solo=solo)
        games.save(db, table, None, {}, place)


def in_sight(element):
    box = element.bounding_box()
    return box["y"] + box["height"] <= SMALL_PHONE["height"]


def links(page, heading):
    found = page.get_by_role("navigation", name=heading).get_by_role("link").all()
    return [(link.get_attribute("href"), " ".join(link.inner_text().split())) for link in found]


@pytest.mark.parametrize("language", languages())
def test_a_newcomer_sees_every_way_in_without_scrolling(browser, serve, language):
    with browser.new_context(viewport=SMALL_PHONE, locale=language) as context:
        visit(page := context.new_page(), serve())

        assert page.get_attribute("html", "lang") == language
        for way in ("solo", "solo ghost", "new"):
            assert in_sight(page.locator(f'button[value="{way}"]'))


def test_my_games_come_first_and_those_that_wait_for_me_before_the_rest(page, serve, database):
    web = serve()
    solo = web.solo("Ann")
    lobby, away, finale, quiet = (
        Visitor(web, "Ann", "/rooms", {"title": title}, cookie=solo.cookie)
        for title in (HTML, "Away", "Last", "Quiet")
    )
    seat(database, solo, Scene().game)
    seat(database, lobby, None)
    seat(database, away, Scene().hours(1).give_visions().game, away=True)
    seat(database, finale, Scene().final_cards().game)

    visit(page, web, Cookie=solo.cookie)

    assert links(page, "Your games") == [
        (finale.path, "Last Your move The finale Continue"),
        ("/solo", "1 Solo game Hour 1 of 7 Continue"),
        (lobby.path, f"{HTML} In the lobby Continue"),
        (away.path, "2 Away Hour 2 of 7 A bot has your seat Continue"),
    ]
    assert links(page, "Your other rooms") == [(quiet.path, "Quiet")]
    assert in_sight(page.get_by_role("link", name="Your move"))
    assert page.get_by_text("Your solo game is still open").is_visible()


def test_the_form_sends_what_was_chosen(page, serve):
    visit(page, serve())
    page.route("**/solo", lambda route: route.fulfill(status=204))
    assert page.get_by_label("Easy").is_checked()

    page.get_by_label("Hard").check()
    with page.expect_request("**/solo") as posted:
        page.get_by_role("button", name="Solo as the ghost").click()

    form = dict(parse_qsl(posted.value.post_data))
    assert (form["then"], form["difficulty"]) == ("solo ghost", "hard")


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"then": "solo"}, ("easy",)),
        ({"then": "solo ghost", "difficulty": "medium"}, ("ghost", "medium")),
    ],
)
def test_a_doors_command_is_the_boards(serve, database, form, words):
    assert serve().request("POST", "/solo", form).status == 303

    with database.read() as db:
        key, body = db.execute(select(journal.c.key, journal.c.body)).one()
    request = BODY.validate_json(body)
    assert (request.command.words, request.board, request.reply_to) == (words, True, "door")
    assert key.rpartition("/")[2].startswith("door-")


def test_an_unknown_difficulty_is_refused(serve, database):
    refusal = serve().request("POST", "/solo", {"then": "solo", "difficulty": "hard 10m"})

    assert refusal.status == 400
    assert b"no such difficulty" in refusal.body
    with database.read() as db:
        assert db.execute(select(people)).all() == []
