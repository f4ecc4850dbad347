"""The same game, and the same promises, over every adapter of one running service."""

from contextlib import ExitStack

import pytest

from tests.harness.party import Party, find
from tests.harness.service import Service
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram
from tests.standins.viewer import until
from tests.standins.web import Browsers

NAMES = ["Ann", "<b>Bob</b>", "Cy & <!here>", "Di"]


@pytest.fixture(scope="module")
def platforms(tmp_path_factory):
    with ExitStack() as stack:
        tg, slack = stack.enter_context(Telegram()), stack.enter_context(Slack())
        settings = tg.env | slack.env | {"MYSTERIUM_WEB": 1, "MYSTERIUM_RATE_FACTOR": 1000}
        service = stack.enter_context(Service(tmp_path_factory.mktemp("contract"), **settings))
        service.start()
        web = stack.enter_context(Browsers(service.url))
        yield {"telegram": tg.group, "slack": slack.channel, "web": web.group}
        assert "Traceback" not in service.log
        assert not tg.refusals
        assert not slack.refusals


@pytest.fixture(params=["telegram", "slack", "web"])
def party(request, platforms):
    chat = platforms[request.param]("friends")
    return Party(chat.person(name) for name in NAMES).begin("easy 10m")


def test_a_whole_game_and_the_next(party):
    party.play_hour(right=False)
    ending = party.win(hours=4)

    assert "You win!" in ending.text
    assert ending.picture.startswith(b"\xff\xd8")
    assert all(name in ending.text for name in NAMES[1:])  # People's text stays text.
    for psychic in party.psychics:
        seen = " ".join(m.text for m in [*psychic.group(), *psychic.private()])
        assert "must find" not in seen
        assert "Choose the culprit" not in seen
        assert find(psychic.private, "Who is the culprit?").picture
    party.ghost.tap(ending, "Play again")
    assert NAMES[1] in find(party.ghost.group, "Are you in?", "Begin").text


@pytest.mark.parametrize("platform", ["telegram", "slack"])
def test_with_no_public_address_a_chat_offers_no_board(platforms, platform):
    party = Party(map(platforms[platform]("friends").person, NAMES[:2])).gather()
    ann, lobby = party.ghost, party.ghost.group()
    ann.tap(lobby[-1], "Begin")
    party.vision(party.send_visions()[0])
    ann.type("board")
    until(lambda: "no public address" in str(ann.answers()))

    seen = [*lobby, *ann.group(), *ann.private(), *([ann.home()] if platform == "slack" else [])]
    assert not [m for m in seen if m.button("Open the board") or m.button("Invite")]
    web = platforms["web"]().web
    for path in ("/t/1", "/t/1/board", "/g/1/key", "/telegram/launch"):
        assert web.request("GET", path).status == 404


def test_taps_and_typed_commands_are_answered_and_panels_follow(party):
    ann, bob, cy, _ = party.viewers
    tasks = party.send_visions()
    vision = party.vision(tasks[0])

    assert "You point at 2" in bob.tap(vision, "2")
    assert find(ann.group, f"{bob.name} → 2")
    cy.type("GUESS  4", private=True)
    assert find(ann.group, f"{cy.name} → 4")
    cy.type("guess 99")
    until(lambda: any("99" in answer for answer in cy.answers()))

    party.finish_hour(tasks)
    until(lambda: not next(m for m in bob.group() if m.id == vision.id).buttons)
    assert "earlier" in bob.tap(vision, "1")


@pytest.mark.parametrize("platform", ["telegram", "slack", "web"])
def test_both_roles_are_practised_in_private(platforms, platform):
    ann = platforms[platform]("friends").person("Ann")
    ann.type("practice", private=True)
    vision = find(ann.private, "you are a psychic")
    ann.tap(vision, "2 ")
    ann.tap(find(ann.private, "Now a bet"), "👍")
    ann.tap(find(ann.private, "Your bet"), "Try being the ghost")
    ann.tap(find(ann.private, "you are the ghost"), "7")
    read = find(ann.private, "Psychics bet on", "Another go")

    assert vision.picture.startswith(b"\xff\xd8")
    assert read.picture.startswith(b"\xff\xd8")
    assert not [message for message in ann.group() if "Practice" in message.text]
