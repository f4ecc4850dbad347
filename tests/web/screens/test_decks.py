"""A room makes a deck of its own on a phone, and plays with it."""

import re

from playwright.sync_api import expect

from tests.service.deck.samples import write_zip
from tests.standins.viewer import until
from tests.web.screens.decking import Maker, portrait, shows, zipped
from tests.web.screens.phone import DESK
from tests.web.screens.playing import (
    game_of,
    haunt_every_hour,
    name_culprit,
    view_of,
)

COLLEAGUES = ["Zoë", "Łukasz", "Иван", "<b>Bo</b> & Co", "Mei"]
LONGEST = "Щ" * 40
_DROP = """(zone, [name, bytes, how]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], name));
    const init = {dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true};
    zone.dispatchEvent(new (how === "drop" ? DragEvent : ClipboardEvent)(how, init));
}"""


def from_camera(count):
    return {f"IMG_41{number:02}.jpg": portrait(number) for number in range(count)}


def test_five_sideways_photos_become_the_suspects_of_one_room(phone, service):
    ann = phone("Ann", Maker).open_decks(service.url)
    ann.look_over()
    ann.add("Add photos", from_camera(5))
    expect(ann.cards()).to_have_text(["Name it"] * 5)
    ann.name_cards(*COLLEAGUES)
    expect(ann.names()).to_have_text(COLLEAGUES)
    expect(ann('[data-kind="character"] header')).to_contain_text(
        re.compile("5 of 9.*Add 4 more", re.S)
    )
    assert [shows(card, at) for at, card in enumerate(ann.cards().all())] == [True] * 5
    own = [card.get_attribute("data-card") for card in ann.cards().all()]
    picture = service.url + ann.cards().first.locator("img").get_attribute("src")

    ann.tap(ann("#next a"))
    expect(ann("#extras option:checked")).to_have_text("Our deck")
    ann.layout()
    for name in (*["Add a bot"] * 3, "Be the ghost", "^Begin"):
        ann.tap(name)
    ann.tap(ann("#sheet").get_by_role("button", name="Got it"))
    assert set(own) <= set(game_of(ann)["candidates"]["character"])
    laid_out = [ann(f'#board [data-card="{card}"]:visible').first for card in own]
    assert [shows(card, at) for at, card in enumerate(laid_out)] == [True] * 5
    ann.menu("Card descriptions")
    for name in COLLEAGUES:
        expect(ann("#sheet")).to_contain_text(name)
    ann.tap(ann("#sheet .closes"))
    haunt_every_hour(ann)
    if not game_of(ann)["ending"]:
        name_culprit(ann)
    assert until(lambda: game_of(ann)["ending"])["result"] in ("won", "lost")

    bob = phone("Bob", Maker).enter(service.url, "new")
    assert "Our deck" not in str(view_of(bob))
    bob.menu("Your own cards")
    expect(bob("#welcome")).to_be_visible()
    expect(bob("#tabs")).to_be_hidden()
    assert [each.context.request.get(picture).status for each in (ann, bob)] == [200, 404]


def test_a_deck_is_filled_changed_and_deleted_in_russian(phone, service, tmp_path):
    ann = phone("Аня", Maker, locale="ru").open_decks(service.url)
    files = {"Zoe.jpg": portrait(0), "broken.jpg": b"no picture", f"{LONGEST}.jpg": portrait(1)}
    ann.add("Добавить фото", files)
    (tmp_path / "huge.jpg").write_bytes(bytes(30_000_001))
    ann("#files").set_input_files(tmp_path / "huge.jpg")
    expect(ann.names()).to_have_text(["Zoe", re.compile("Щ.{39}")])
    expect(ann("#reports .problem")).to_contain_text(["broken.jpg", "huge.jpg"])
    assert not [url for url in ann.requests if "huge" in url]
    office = {
        "Места/Кухня.jpg": portrait(2),
        "weapons/Mug.jpg": portrait(3),
        "Zoe.jpg": portrait(4),
    }
    ann.add("Добавить Подозреваемые", {"office.zip": zipped(office)})
    expect(ann.names("location")).to_have_text(["Кухня"])
    expect(ann('[data-kind="character"] .twins')).to_contain_text("Zoe")
    ann("#deck-name").fill(LONGEST)
    ann.page.keyboard.press("Enter")
    expect(ann("#reports .problem").last).to_contain_text("24")
    expect(ann("#deck-name")).to_have_value(LONGEST)
    ann("#deck-name").fill(LONGEST[:24])
    ann.page.keyboard.press("Enter")
    expect(ann("#reports .problem")).to_have_count(2)
    ann.look_over()
    ann.tap(ann("#reports .closes"))

    ann.tap(ann.cards().last)
    ann("#card-name").fill("Stapler")
    ann("#card-description").fill("Red, and heavy")
    ann.page.get_by_role("radio", name="Орудия").check()
    ann.look_over()
    ann.add("Сменить фото", {"better.jpg": portrait(5)})
    expect(ann(".twins:visible")).to_have_count(0)
    ann.tap(ann.cards("object").filter(has_text="Mug"))
    ann.tap("Удалить")
    ann.look_over()
    ann.tap(ann("#question .danger"))
    expect(ann.names("object")).to_have_text(["Stapler"])
    ann.page.reload()
    expect(ann.cards("object")).to_have_accessible_name("Stapler Red, and heavy")
    assert shows(ann.cards("object"), 5)

    ann.tap("Новая колода")
    ann.add("Добавить фото", {"Bo.jpg": portrait(6)})
    expect(ann("#chosen")).not_to_be_checked()
    ann.look_over()
    ann.tap("Играть этой колодой")
    expect(ann("#chosen")).to_be_checked()
    for answer in ("button[autofocus]", ".danger"):
        expect(ann.names()).to_have_text(["Bo"])
        ann.tap("Удалить колоду")
        ann.tap(ann(f"#question {answer}"))
    expect(ann("#tabs")).to_be_hidden()
    expect(ann("#deck-name")).to_have_value(LONGEST[:24])
    expect(ann.names("location")).to_have_text(["Кухня"])


def test_a_lost_connection_loses_no_photo_and_no_word(phone, service):
    ann = phone("Ann", Maker).open_decks(service.url)
    held, warnings = [], []
    ann.page.route(re.compile(r"\?file=IMG_4101"), lambda route: held.append(route), times=1)
    ann.page.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.dismiss()))
    ann.pick("Add photos", from_camera(3))
    expect(ann("#progress")).to_contain_text(re.compile("1 of 3.*IMG_4101"))
    ann.look_over()
    ann.tap(ann("#back"))
    assert until(lambda: ann.page.evaluate("1") and warnings) == ["beforeunload"]
    held[0].abort()
    expect(ann("#reports")).to_contain_text("IMG_4101.jpg: The connection broke off")
    expect(ann.cards()).to_have_count(2)
    ann.tap("Try again")
    expect(ann.cards()).to_have_count(3)
    expect(ann("#progress")).to_be_hidden()

    ann.context.set_offline(True)
    ann.name_cards("Zoë", "Bo")
    expect(ann("#editor-problem")).to_contain_text("“Bo” is not saved yet")
    ann.page.keyboard.type("Me")
    ann.context.set_offline(False)
    ann.page.reload()
    expect(ann.cards()).to_have_text(["ZoëNot saved", "BoNot saved", "MeNot saved"])
    ann.tap("Save the changes")
    expect(ann.cards()).to_have_text(["Zoë", "Bo", "Me"])
    ann.tap(ann.cards().last)
    ann("#card-name").fill("Mei")
    with ann.page.expect_response(lambda response: response.request.method == "PATCH") as saved:
        ann.page.keyboard.press("Escape")
    assert [card["name"] for card in saved.value.json()["decks"][0]["cards"]] == [
        "Zoë",
        "Bo",
        "Mei",
    ]


def test_photos_are_dropped_or_pasted_on_a_desktop_and_edited_by_keyboard(phone, service):
    ann = phone("Ann", Maker, size=DESK, is_mobile=False).open_decks(service.url)
    ann("#welcome").evaluate(_DROP, ["Zoe.jpg", list(portrait(0)), "paste"])
    expect(ann.names()).to_have_text(["Zoe"])
    ann('[data-kind="location"] h2').evaluate(_DROP, ["Lift.jpg", list(portrait(1)), "drop"])
    expect(ann.names("location")).to_have_text(["Lift"])

    expect(ann("#progress")).to_be_hidden()
    ann.cards().focus()
    for key in ("Enter", "Tab", "Tab", "Tab", "Tab", "End", "y", "Tab", "ArrowRight", "Enter"):
        ann.page.keyboard.press(key)
    expect(ann.names("location")).to_have_text(["Zoey", "Lift"])
    expect(ann("#decks :focus")).to_be_visible()


def test_names_in_doubt_are_asked_about_and_uploads_may_be_off(phone, service, tmp_path):
    ann = phone("Ann", Maker).open_decks(service.url)
    polish = write_zip(tmp_path / "biuro.zip", {"Łukasz.jpg": portrait(0)}, "cp852")
    ann.add("Add photos", {polish.name: polish.read_bytes()})
    expect(ann("#reports")).to_contain_text("The names in biuro.zip")
    ann.look_over()
    ann.tap("Łukasz")
    expect(ann.names()).to_have_text(["Łukasz"])
    expect(ann("#progress")).to_be_hidden()

    # The test says so itself, to spare the service a second start.
    shelves = re.compile(r"/decks/(opening|shelf|\d+)$")
    ann.page.route(shelves, lambda it: it.fulfill(json=it.fetch().json() | {"uploads": False}))
    ann.page.reload()
    expect(ann("#uploads-off")).to_be_visible()
    expect(ann.button("Add|New deck")).to_have_count(0)
    ann.tap("Delete this deck")
    ann.tap(ann("#question .danger"))
    expect(ann("#deck")).to_be_hidden()
    expect(ann("#welcome")).to_be_hidden()


def test_a_friends_photos_show_by_themselves_and_the_lobby_counts_the_unnamed(phone, service):
    ann = phone("Ann", Maker, locale="ru").open_decks(service.url)
    bob = phone("Bob", Maker).enter(ann.page.url.removesuffix("/decks"), "join")
    bob.menu("Your own cards")
    held = []
    bob.page.route(re.compile(r"\?file=IMG_4101"), lambda route: held.append(route))
    bob.pick("Add photos", from_camera(3))
    expect(bob("#progress")).to_contain_text(re.compile("1 of 3.*IMG_4101"))
    bob.tap("Stop")
    expect(bob("#reports")).to_contain_text("Stopped")
    expect(bob("#delete-deck")).to_be_hidden()

    expect(ann.cards()).to_have_count(1)
    ann.tap(ann("#back"))
    expect(ann("#own-cards")).to_have_text("Без имени: 1")
    ann.layout()
    ann.audit()

    for name in ("Добавить бота", "Я призрак", "Начать"):
        ann.tap(name)
    expect(ann("#seats .who")).to_have_text(["Bob · Красный", "Bob · Синий", "Зелёный", "Жёлтый"])
