"""One workspace's account, without the rest of the service."""

import asyncio
import re
from contextlib import aclosing
from dataclasses import replace

import pytest
import pytest_asyncio

from mysterium_adapters.adapter import Image, Letter, MovedError, RejectedError, TroubleError
from mysterium_adapters.hub import Hub
from mysterium_adapters.slack.account import SlackAccount
from mysterium_adapters.slack.addresses import Ref
from mysterium_adapters.slack.advice import Advice
from mysterium_adapters.slack.api import Api
from mysterium_service.chat.catalog import languages
from mysterium_service.chat.panel import Button, Panel, Sheet
from mysterium_service.chat.text import plain
from mysterium_service.place import Place
from mysterium_service.settings import Settings
from mysterium_service.tables.options import Options
from tests.slack.company import errors
from tests.standins.slack import Slack

pytestmark = pytest.mark.asyncio

JPEG = b"\xff\xd8\xff a picture"


@pytest.fixture
def slack():
    with Slack() as slack:
        yield slack


@pytest_asyncio.fixture
async def account(slack, database, tmp_path):
    hub = Hub(Settings(rate_factor=1000), database, f"unix://{tmp_path}/unused", lambda: 0)
    async with aclosing(Api(slack.api_url)) as api:
        yield SlackAccount(hub, api, Advice(hub.pubsub), slack.team.id, slack.token, lambda: True)
    await hub.close()


def letter(address, words="Look"):
    async def jpeg():
        return JPEG

    place = Place(1, "slack", address, address.startswith("U"), "", Options())
    return Letter(Panel(plain(words)), place, {}, Image("key", "A red kite.", jpeg), None)


async def test_an_edit_that_changes_nothing_visible_is_needless(slack, account):
    first = letter(slack.channel().id)
    ref = await account.post(first)

    assert account.shows(replace(first, panel=replace(first.panel, awaits=(7,))), ref)
    assert not account.shows(letter(first.place.address, "Look again"), ref)


async def test_a_file_is_reused_only_within_its_chat(slack, account):
    channel = slack.channel()
    ann = channel.person("Ann")
    for address in (ann.id, ann.id, channel.id):
        await account.post(letter(address))

    assert [message.picture for message in ann.private() + ann.group()] == [JPEG] * 3
    assert len(slack.files) == 2
    assert not slack.refusals


async def test_a_picture_is_posted_once_slack_has_it_ready(slack, account):
    channel, slack.upload_delay = slack.channel(), 0.3
    await account.post(letter(channel.id))

    assert channel.messages()[0].picture == JPEG
    assert not slack.refusals


async def test_a_picture_that_is_refused_at_first_is_tried_again(slack, account):
    channel = slack.channel()
    slack.fail("invalid_blocks", method="chat.postMessage")
    await account.post(letter(channel.id))

    assert [message.picture for message in channel.messages()] == [JPEG]


async def test_an_edit_keeps_the_picture_or_else_describes_it(slack, account):
    ann = slack.channel().person("Ann")
    ref = await account.post(letter(ann.id))
    await account.edit(letter(ann.id, "Second"), ref)
    assert [(m.text, m.picture) for m in ann.private()] == [("Second", JPEG)]

    slack.files.clear()
    await account.edit(letter(ann.id, "Third"), ref)
    assert [(m.text, m.picture) for m in ann.private()] == [("Third\nA red kite.", None)]
    assert errors(slack) == ["invalid_blocks"]


@pytest.mark.parametrize("error", ["slack_connect_file_link_sharing_blocked", "file_deleted"])
@pytest.mark.parametrize(("times", "picture"), [(1, JPEG), (2, None)])
async def test_a_file_that_is_not_shared_is_uploaded_again_or_else_described(
    slack, account, error, times, picture
):
    channel = slack.channel()
    slack.fail(error, times, "chat.postMessage")
    await account.post(letter(channel.id))

    (message,) = channel.messages()
    assert (message.picture, "A red kite." in message.text) == (picture, not picture)
    assert len(slack.files) == 2


async def test_a_long_text_in_cyrillic_can_be_edited(slack, account):
    channel, words = slack.channel(), "Видение. " * 300
    await account.edit(letter(channel.id, words), await account.post(letter(channel.id)))

    assert channel.messages()[0].text.split() == words.split()
    assert not slack.refusals


async def test_a_new_thread_that_takes_no_post_either_is_not_replaced_for_ever(slack, account):
    channel = slack.channel()
    with pytest.raises(MovedError):
        await account.post(letter(f"{channel.id}/1.0"))
    (heading,) = channel.messages()
    channel.delete(heading)

    with pytest.raises(RejectedError):
        await account.post(letter(f"{channel.id}/{heading.id}"))
    assert channel.messages() == []


@pytest.mark.parametrize("language", languages())
async def test_no_word_of_a_description_is_lost(slack, account, bench, language):
    ann, *others = (bench.person(f"P{number}", locale=language) for number in range(7))
    joins = [("join", each) for each in others]
    for command, person in [("new hard", ann), ("ghost", ann), *joins, ("begin", ann)]:
        await asyncio.to_thread(person.type, command)  # The bench runs a loop of its own.
    panel = bench.chats[ann.handle][-1].panel
    reader, shown = slack.channel().person("Ann"), letter("")
    image = replace(shown.image, alt=panel.picture.alt)
    await account.post(replace(letter(reader.id), panel=panel, image=image))

    (message,) = reader.private()
    (alt,) = (block["alt_text"] for block in message.blocks if block["type"] == "image")
    rest = panel.picture.alt.removeprefix(alt)
    assert len(panel.picture.alt.encode()) > 2000 >= len(alt.encode())
    assert re.match(r" \d\. ", rest)  # No card is divided.
    assert message.text.split()[-len(rest.split()) :] == rest.split()
    assert message.picture


def briefing(reader, thread):
    panel = Panel(plain("Welcome"), ((Button("Go", opens="table"),),))
    return replace(letter(reader.id), panel=panel, image=None, thread=thread)


async def test_a_link_to_a_table_opens_its_thread_though_its_last_panel_is_gone(slack, account):
    channel = slack.channel()
    ann, top = channel.person("Ann"), Ref.read(await account.post(letter(channel.id)))
    thread = f"{channel.id}/{top.ts}"
    await account.post(replace(briefing(ann, thread), table=(thread, f"{channel.id}/1.0")))

    assert ann.private()[0].button("Go").url.endswith(f"?thread_ts={top.ts}&cid={channel.id}")


def with_sheet(reader):
    sheet = Sheet("results.csv", ",", (("Table",), (1,)), plain("In brief"))
    return replace(letter(reader.id), panel=Panel(plain("Attached"), attachment=sheet), image=None)


@pytest.mark.parametrize(
    ("fault", "method"),
    [
        ("lose", "files.completeUploadExternal"),
        ("garbage", "files.completeUploadExternal"),
        ("drop", "files.completeUploadExternal"),
        ("file_update_failed", "files.completeUploadExternal"),
        ("lose", "upload"),
    ],
)
async def test_a_file_that_is_tried_again_arrives_once(slack, account, fault, method):
    ann = slack.channel().person("Ann")
    slack.fail(fault, method=method)
    with pytest.raises(TroubleError):
        await account.post(with_sheet(ann))
    await account.post(with_sheet(ann))

    file = "results.csv", b'\xef\xbb\xbf"Table"\r\n1\r\n'
    assert [(message.text, message.file) for message in ann.private()] == [("Attached", file)]


@pytest.mark.parametrize(
    ("error", "method"),
    [
        ("file_uploads_except_images_disabled", "files.getUploadURLExternal"),
        ("access_denied", "files.completeUploadExternal"),
    ],
)
async def test_a_workspace_that_takes_no_files_gets_words(slack, account, error, method):
    ann = slack.channel().person("Ann")
    slack.fail(error, method=method)
    await account.post(with_sheet(ann))

    assert [(message.text, message.file) for message in ann.private()] == [("In brief", None)]
