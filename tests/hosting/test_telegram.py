"""Telegram against a service that is rate-limited, killed, or spread over several processes."""

import json
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import pytest

from mysterium_service.engine.moves import Guess
from mysterium_service.store import games
from tests.harness.party import Party, find
from tests.harness.service import Service
from tests.standins.telegram import Telegram
from tests.standins.viewer import until

NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus"]


def party(tg, players):
    group = tg.group()
    return Party(group.person(name) for name in NAMES[:players])


def table_of(service):
    with service.database() as database, database.read() as db:
        return games.get(db, next(games.listing(db))["id"])


@pytest.fixture
def telegram():
    with Telegram() as tg:
        yield tg


@pytest.fixture
def own(telegram, tmp_path, database_url):
    settings = {"MYSTERIUM_RATE_FACTOR": 1000, "MYSTERIUM_DATABASE_URL": database_url}
    with Service(tmp_path, **telegram.env, **settings) as service:
        yield service


def test_seven_players_tapping_at_once_meet_no_rate_limit(tmp_path):
    with Telegram(speed=5) as tg, Service(tmp_path, **tg.env, MYSTERIUM_RATE_FACTOR=5) as service:
        service.start()
        friends = party(tg, 7).begin()
        with ThreadPoolExecutor(6) as hands:
            for _ in range(3):
                tasks = friends.send_visions()
                friends.hourglass()
                assert all("You point at" in said for said in hands.map(friends.guess, tasks))
                list(hands.map(lambda one: one.tap(friends.hourglass(), "Ready"), friends.psychics))
                assert friends.answers().text.count("✅") == 6
        friends.choose_culprit()

        assert "You win!" in friends.vote().text
        assert not tg.refusals


def test_after_kill_9_the_hour_resumes_with_its_time_and_the_clock_ends_it(telegram, own):
    own.start()
    friends = party(telegram, 3).begin("20s")
    tasks = friends.send_visions()
    for task in tasks:
        friends.guess(task)
    due = until(lambda: table_of(own).countdown if table_of(own).turned else None).due

    own.kill()
    own.start()
    find(friends.ghost.group, "I was away for")

    table = table_of(own)
    assert table.game.hour == 1
    assert table.countdown.due > due + 6
    assert friends.answers().text.count("✅") == len(tasks)  # though nobody said ready


def test_twenty_commands_at_once_on_two_workers_all_count_in_order(telegram, own, redis):
    own.env["MYSTERIUM_REDIS_URL"] = redis.url
    own.start("serve")
    own.spawn("worker")
    own.spawn("worker")
    friends = party(telegram, 6).begin("10m")
    tasks = friends.send_visions()
    visions = [friends.vision(task) for task in tasks]
    before = [len(psychic.answers()) for psychic in friends.psychics]

    def change_mind(psychic, vision):
        for number in "1234":
            psychic.tap(vision, number, wait=False)

    with ThreadPoolExecutor(5) as hands:
        list(hands.map(change_mind, friends.psychics, visions))
    for psychic, seen in zip(friends.psychics, before, strict=True):
        until(lambda: len(psychic.answers()) == seen + 4)  # noqa: B023

    with own.database() as database, database.read() as db:
        table = table_of(own)
        guesses = [move for move in games.moves_of(db, table.id) if isinstance(move, Guess)]
    for player in range(1, 6):
        assert [move.number for move in guesses if move.player == player] == [1, 2, 3, 4]


def test_a_whole_game_by_webhook_which_takes_nothing_without_its_secret(telegram, own):
    own.start(TELEGRAM_WEBHOOK_SECRET="s3cret", MYSTERIUM_PUBLIC_URL=own.url)
    until(lambda: telegram.webhook)

    def post(body, secret):
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret}
        request = urllib.request.Request(f"{own.url}/telegram/webhook", body, headers)
        try:
            with urllib.request.urlopen(request) as response:
                return response.status
        except urllib.error.HTTPError as error:
            with error:
                return error.code

    assert post(b"{}", "wrong") == 401
    assert post(b"{", "s3cret") == 400
    assert post(json.dumps({"update_id": "x"}).encode(), "s3cret") == 200
    assert post(b" " * 300_000, "s3cret") == 413
    assert "You win!" in party(telegram, 2).begin().win().text
    # Its address is plain HTTP, where Telegram opens no Mini App.
    assert not any(post.shown.button("Open the board") for post in telegram.posts.values())
    assert own.get("/telegram/launch")[0] == 404
    assert not any(method == "getUpdates" for _, method, _ in telegram.calls)
    assert "s3cret" not in own.log
    assert not telegram.refusals


def test_a_private_host_plays_only_in_its_own_chats_and_a_flood_harms_nobody(telegram, own):
    home, elsewhere = telegram.group(), telegram.group()
    own.start(MYSTERIUM_ALLOWED_CHATS=f" 12, {home.id} ", MYSTERIUM_RATE_FACTOR=1)
    ann, flo = home.person("Ann", started=False), home.person("Flo", started=False)
    stranger = elsewhere.person("Sam", started=False)

    stranger.type("new")
    assert "private" in until(stranger.answers)[0]
    ann.type("new")
    lobby = find(ann.group, button="Join")
    for _ in range(100):
        flo.tap(lobby, "Leave", wait=False)
    until(lambda: any("too many commands" in answer for answer in flo.answers()))
    assert ann.tap(lobby, "Add a bot")
    ann.start()
    assert find(ann.private, button="Play solo")
    assert len(flo.answers()) < 100
    assert len(own.games()) == 1
