import os
import random
import unicodedata
from zipfile import ZipFile, ZipInfo

import pytest

from mysterium_service.deck import limits
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.deck.export import export_deck
from mysterium_service.deck.faults import DeckError
from mysterium_service.deck.names import deck_name
from mysterium_service.deck.own import read_deck
from mysterium_service.engine.deal import deal
from mysterium_service.engine.rules import KINDS, SIZES, Difficulty, Setup
from mysterium_service.simulation.scripted import Script
from tests.service.deck.samples import nine, own_cards, plain, write_folder, write_zip


def faults(source):
    with pytest.raises(DeckError) as raised:
        read_deck(source)
    return raised.value.faults


def test_kinds_left_out_are_the_built_in_ones(tmp_path):
    sheet = {"cards.csv": b'file,name,description,tags\nkey,Door key,Brass.,"lock, door"'}
    deck, notes = read_deck(write_folder(tmp_path, nine("objects", "key.png") | sheet))
    key = own_cards(deck)[0]
    assert (key.name, key.description, key.things) == ("Door key", "Brass.", ("lock", "door"))
    assert key.colours == ("dark blue",)
    assert deck.candidates["object"] == [card.id for card in own_cards(deck)]
    assert deck.visions == builtin_deck().visions
    assert deck.cards["baker"] == builtin_deck().cards["baker"]
    assert deck.picture("baker") == builtin_deck().picture("baker")
    assert notes == []


def test_names_come_from_files_and_ids_never_collide(tmp_path):
    names = {
        "old_mill.PNG": "Old mill",
        "old-mill.png": "Old mill",
        "Jean-Luc.png": "Jean-Luc",
        "baker.png": "Baker",
        "Кот.png": "Кот",
        "猫.png": "猫",
        "!!!.png": "!!!",
        unicodedata.normalize("NFD", "Éclair.png"): "Éclair",
        "x" * 60 + ".png": "X" + "x" * 38 + "…",
    }
    cards = own_cards(read_deck(write_folder(tmp_path, nine("Object", *names)))[0])
    assert sorted(card.name for card in cards) == sorted(names.values())
    assert not {card.id for card in cards} & set(builtin_deck().cards)


def test_a_zip_from_a_mac_is_the_same_deck_as_its_folder(tmp_path):
    files = nine("OBJECTS", unicodedata.normalize("NFD", "Crème.png"))
    strays = ["Our deck/.DS_Store", "Our deck/OBJECTS/Thumbs.db", "__MACOSX/OBJECTS/._a.png"]
    packed = {f"Our deck/{name}": data for name, data in files.items()} | dict.fromkeys(strays, b"")
    deck, notes = read_deck(write_zip(tmp_path / "a.zip", packed, "utf-8"))
    assert notes == []
    assert deck.id == read_deck(write_folder(tmp_path / "a", files))[0].id
    files["OBJECTS/thing8.png"] = plain(99)
    assert deck.id != read_deck(write_folder(tmp_path / "a", files))[0].id


@pytest.mark.parametrize(
    ("encoding", "names"),
    [("cp437", ["Café", "Tür", "Señor"]), ("cp866", ["Старая мельница", "Кружка", "Зонтик"])],
)
def test_a_zip_from_windows(tmp_path, encoding, names):
    files = nine("objects", *(f"{name}.png" for name in names))
    packed = {name.replace("/", "\\"): data for name, data in files.items()}
    deck, _ = read_deck(write_zip(tmp_path / "a.zip", packed, encoding))
    assert set(names) < {card.name for card in own_cards(deck)}


def test_what_is_left_out_or_doubled_is_noted(tmp_path):
    files = {"objects/more/twin.png": plain(1), "objects/scan.pdf": b"", "old/a.png": b""}
    deck, notes = read_deck(write_folder(tmp_path, nine() | files))
    assert len(own_cards(deck)) == 10
    assert [note.split(":")[0] for note in notes] == [
        "objects/scan.pdf",
        "old",
        "objects/thing1.png",
    ]


def test_a_short_kind_is_filled_up(tmp_path):
    files = {f"Suspects/{name}.png": plain(n) for n, name in enumerate(["Ann", "Bob"])}
    deck, [note] = read_deck(write_folder(tmp_path, files))
    ours = ["own-character-ann", "own-character-bob"]
    assert deck.candidates["character"] == ours + builtin_deck().candidates["character"]
    assert note.startswith("characters: 2 of 9 cards")
    assert "Add 7 more" in note


def test_a_deck_keeps_the_id_that_its_first_release_gave_it(tmp_path):
    # Built-in pictures are stored as they are, so the id does not hang on a JPEG encoder.
    pictures = map(builtin_deck().picture, builtin_deck().visions[:9])
    files = {f"Dreams/objects/thing{n}.webp": data for n, data in enumerate(pictures)}
    assert read_deck(write_folder(tmp_path, files))[0].id == "879231e5e046cb77"


def test_poor_names_are_kept_and_noted(tmp_path):
    names = ["IMG_1.png", "IMG_2.png", "IMG_3.png", "Zoë.png", "zoe.jpg", "The baker.png"]
    sheet = {"cards.csv": b"file,name\nIMG_1,Mug"}
    deck, notes = read_deck(write_folder(tmp_path, nine("objects", *names) | sheet))
    assert deck.cards["own-object-img-2"].name == "IMG 2"
    cameras, baker, zoe = notes
    assert cameras.startswith("objects/IMG_2.png and 1 more: players will see a camera's name")
    assert baker.startswith("objects/The baker.png: is named “The baker”, as a built-in card is")
    assert zoe.startswith("objects/zoe.jpg: is named “Zoe”, as objects/Zoë.png is")


def test_every_fault_is_reported_at_once(tmp_path):
    files = {
        "objects/broken\x1b.jpg": b"oops",
        "objects/huge.jpg": b"",
        "visons/a.png": plain(1),
        "cards.csv": b"no header",
    }
    write_folder(tmp_path, files)
    os.truncate(tmp_path / "objects/huge.jpg", limits.PICTURE_BYTES + 1)
    (tmp_path / "objects/gone.png").symlink_to("nowhere")
    (tmp_path / "objects/circle").symlink_to(tmp_path)
    expected = [
        "objects/gone.png: cannot be opened",
        "visons: is no kind of card. Rename it to visions",
        "cards.csv: has no header",
        "objects/broken?.jpg: is broken",
        "objects/huge.jpg: is over the limit of 30 MB",
    ]
    for fault, start in zip(faults(tmp_path), expected, strict=True):
        assert fault.startswith(start)


@pytest.mark.parametrize("name", ["../a.png", "objects/../../a.png", "/a.png", r"..\a", r"C:\a"])
def test_a_zip_entry_may_not_point_outside(tmp_path, name):
    [fault] = faults(write_zip(tmp_path / "a.zip", {name: b"", "objects/a.png": plain(1)}))
    assert fault.startswith(f"{name}: points outside")


def test_a_zip_with_a_link_and_damage(tmp_path):
    path = write_zip(tmp_path / "a.zip", {"objects/a.png": b"sound"})
    link = ZipInfo("objects/link.png")
    link.external_attr = 0o120777 << 16
    with ZipFile(path, "a") as archive:
        archive.writestr(link, "../../elsewhere")
    path.write_bytes(path.read_bytes().replace(b"sound", b"wound"))
    linked, damaged = faults(path)
    assert linked.startswith("objects/link.png: is a link")
    assert damaged.startswith("objects/a.png: is damaged inside the zip")


@pytest.mark.parametrize(
    ("names", "fault"),
    [
        (["a.png"], "has no pictures in a folder named visions"),
        (["objects/a.pdf"], "has no pictures in a folder named visions"),
        (["a/objects/a.png", "b/objects/a.png"], "holds two decks, a and b"),
        ([f"visions/{number}.png" for number in range(501)], "over the limit of 500"),
        ([f"{number}" for number in range(5001)], "more than 5,000 files"),
    ],
)
def test_a_deck_is_refused_whole_before_any_picture_is_read(tmp_path, names, fault):
    [only] = faults(write_zip(tmp_path / "a.zip", dict.fromkeys(names, b"")))
    assert fault in only


def test_a_zip_that_would_unpack_too_large(tmp_path):
    with ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("objects/a.png", b"")
        archive.infolist()[0].file_size = limits.DECK_BYTES + 1
    [only] = faults(tmp_path / "a.zip")
    assert "over the limit of 2,000 MB" in only


def test_a_path_that_is_no_deck(tmp_path):
    assert "no such folder or zip" in faults(tmp_path / "a.rar")[0]
    (tmp_path / "a.rar").write_bytes(b"Rar!")
    assert "is not a zip" in faults(tmp_path / "a.rar")[0]


def test_an_export_comes_back_unchanged_and_can_be_edited(tmp_path):
    export_deck(builtin_deck(), tmp_path)
    deck, notes = read_deck(tmp_path)
    assert (deck.cards, notes) == (builtin_deck().cards, [])
    assert all(deck.picture(card) == builtin_deck().picture(card) for card in deck.cards)

    sheet = tmp_path / "cards.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b"The Baker", b"Our Bob"))
    [bob] = own_cards(read_deck(tmp_path)[0])
    assert (bob.name, bob.moods) == ("Our Bob", builtin_deck().cards["baker"].moods)


@pytest.mark.parametrize("players", SIZES)
def test_the_smallest_deck_plays_to_a_verdict(players):
    cards = {kind: [f"{kind}{n}" for n in range(limits.FEWEST[kind])] for kind in KINDS}
    visions = [f"vision{n}" for n in range(limits.FEWEST["vision"])]
    finales = 0
    for seed in range(5):
        game = deal(Setup(players, Difficulty.HARD), str(seed), cards, visions)
        script = Script(game, 0.8, random.Random(seed))
        list(script.run())
        if script.game.finale:
            finales += 1
            assert len(script.game.finale.hand) == 7
    assert finales


@pytest.mark.parametrize(
    ("typed", "name"), [(" Our  Office! ", "our-office"), ("Büro_3", "buro-3"), ("Офис", "ofis")]
)
def test_a_typed_name_is_made_fit_for_a_button(typed, name):
    assert deck_name(typed) == name


@pytest.mark.parametrize(
    ("typed", "fault"),
    [("?!", "a letter"), ("x" * 25, "at most 24"), ("Built-In", "built-in deck")],
)
def test_names_that_will_not_do(typed, fault):
    with pytest.raises(DeckError, match=fault):
        deck_name(typed)
