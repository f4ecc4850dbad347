import sys
from dataclasses import replace

import pytest

from mysterium_cli.main import main
from mysterium_cli.wiring import open_database
from mysterium_service.deck.cards import BUILTIN
from mysterium_service.store import places
from mysterium_service.store.decks import Decks, names
from tests.service.deck.samples import nine, own_cards, plain, write_folder, write_zip


@pytest.fixture
def deck(tmp_path, monkeypatch, capsys):
    """Runs `mysterium deck …`, giving its exit status and all that it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MYSTERIUM_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.delenv("MYSTERIUM_DATABASE_URL", raising=False)

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["mysterium", "deck", *map(str, words)])
        try:
            main()
            status = 0
        except SystemExit as stop:
            status = stop.code or 0
        return status, "".join(capsys.readouterr())

    return run


def installed():
    with open_database() as database, database.read() as db:
        return names(db)


def test_check_with_no_path_checks_the_built_in_deck(deck):
    status, said = deck("check")
    assert status == 0
    assert "18 characters, 18 locations, 18 objects, 84 visions" in said


def test_check_installs_nothing(deck, tmp_path):
    status, said = deck("check", write_zip(tmp_path / "a.zip", nine() | {"[b]read.me": b""}))
    assert status == 0
    assert "18 built-in locations, 9 objects" in said
    assert "Note: [b]read.me: was left out" in said
    assert list(installed()) == ["builtin"]


def test_add_then_update(deck, tmp_path):
    folder = write_folder(tmp_path / "office", nine())
    assert "Installed “our-office”" in deck("add", "Our Office", folder)[1]
    first = installed()["our-office"]
    assert "already installed" in deck("add", "our-office", folder)[1]
    write_folder(folder, {"objects/new.png": plain(50)})
    assert "Updated" in deck("add", "our-office", folder)[1]
    second = installed()["our-office"]
    assert second != first
    with open_database() as database:
        assert len(own_cards(Decks(database).get(second))) == 10


def test_faults_are_listed_and_nothing_is_installed(deck, tmp_path):
    folder = write_folder(
        tmp_path / "office", {"objects/[red]mug.jpg": b"oops", "objects/b.png": b""}
    )
    status, said = deck("add", "office", folder)
    assert status == 1
    assert "objects/b.png: is broken" in said
    assert "objects/[red]mug.jpg: is broken" in said
    assert "2 faults. Nothing was installed." in said
    assert list(installed()) == ["builtin"]


def test_an_export_can_be_added_and_is_never_overwritten(deck, tmp_path):
    assert deck("export", "start")[0] == 0
    assert deck("add", "copy", "start")[0] == 0
    assert "copy" in installed()
    (tmp_path / "start/cards.csv").write_text("mine")
    status, said = deck("export", "start")
    assert status == 1
    assert "already in use" in said
    assert (tmp_path / "start/cards.csv").read_text() == "mine"


def test_list_names_what_a_chat_can_pick(deck, tmp_path):
    deck("add", "office", write_zip(tmp_path / "a.zip", nine()))

    assert deck("list") == (0, f"{BUILTIN}\noffice\n")


@pytest.fixture
def office(deck, tmp_path):
    """One colleague, on a server that has met a few chats."""
    with open_database() as database, database.write() as db:
        for account, address, title in (
            ("telegram", "-100/7", "Design › Games"),
            ("telegram", "-200", "Friends"),
            ("web", "a" * 32, "Friends"),
            ("slack:T01", "C01", "#games"),
        ):
            places.find_or_add(db, account, address, title=title)
    return write_folder(tmp_path / "office", {"suspects/zoe.png": plain(1)})


@pytest.mark.parametrize(
    ("chat", "whose"),
    [
        ("-100", "the chat “Design” (-100)"),
        (" design ", "the chat “Design” (-100)"),
        ("t01", "the workspace T01"),
        ("C01", "the workspace T01"),
        (f"https://dreams.test/r/{'a' * 32}?view=text", f"the room “Friends” ({'a' * 32})"),
    ],
)
def test_a_deck_for_one_group(deck, office, chat, whose):
    said = deck("add", "office", office, "--for", chat)[1]

    assert f"Installed “office” for {whose}: " in said
    assert "1 character (and 18 built-in to fill up)" in said
    lists = (deck("list", *words)[1] for words in ((), ("--for", "-200"), ("--for", chat)))
    assert [listed.split()[1:] for listed in lists] == [[], [], ["office"]]
    assert whose in deck("list", "--all")[1]


@pytest.mark.parametrize(
    ("chat", "why"),
    [("friends", f"Give one's id: -200, {'a' * 32}"), ("", "No chat"), ("-1", "No")],
)
def test_a_chat_that_is_unknown_or_in_doubt_installs_nothing(deck, office, chat, why):
    status, said = deck("add", "office", office, "--for", chat)

    assert (status, why in said) == (1, True)
    assert deck("list", "--all")[1] == "builtin\n"


def test_remove_takes_only_the_deck_that_is_named(deck, office):
    deck("add", "office", office)
    deck("add", "office", office, "--for", "-100")
    with open_database() as database, database.write() as db:
        for place in places.every(db):
            places.set_options(db, place.id, replace(place.options, deck="office"))

    assert deck("remove", " Office") == (0, "Removed “office”.\n")
    with open_database() as database, database.read() as db:
        assert [place.address for place in places.with_a_deck(db, None)] == ["-100/7"]
    status, said = deck("remove", "office")
    assert (status, "with --for -100, which is the chat “Design”" in said) == (1, True)
    assert deck("remove", "office", "--for", "-100")[0] == 0
    assert deck("list", "--all")[1] == "builtin\n"
    assert "cannot be removed" in deck("remove", "builtin")[1]
