"""Whose a deck is, how it is dealt, and when its pictures go."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from sqlalchemy import func, select

from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.panel import PANEL
from mysterium_service.chat.parser import parse
from mysterium_service.deck import editing
from mysterium_service.deck.cards import BUILTIN, Card
from mysterium_service.deck.limits import MB
from mysterium_service.engine.refusal import Refusal
from mysterium_service.engine.rules import Kind
from mysterium_service.pipeline import moving, shelves, sweep
from mysterium_service.store import decks, outbox, places, workspaces
from mysterium_service.store.schema_decks import card_pictures, deck_versions
from tests.harness.memory import ACCOUNT
from tests.harness.party import Party, find
from tests.service.deck.samples import plain
from tests.teams.company import sign_up, tables_of
from tests.web.board.boards import Club

DAY = 86_400
COLLEAGUES = ["Zoë", "Łukasz", "Иван", "Sam", "Noor"]


class Shelf:
    """A chat's, with five colleagues in a deck that it has picked."""

    def __init__(self, bench, chat="club", account=ACCOUNT, name="Наш офис"):
        self.bench = bench
        with bench.database.write() as db:
            self.place = places.find_or_add(db, account, chat)
        self.deck = self.do(shelves.make, name)
        for number, colleague in enumerate(COLLEAGUES):
            self.add(number, colleague)
        self.do(shelves.choose, self.deck, bench.now)

    def do(self, change, *facts):
        with self.bench.database.write() as db:
            result = change(db, self.place, *facts)
        self.bench.settle()
        return result

    def add(self, number, name, kind="character", server=MB):
        card = Card(f"own-{number}", kind, name, builtin=False)
        return self.do(shelves.add_card, self.deck, card, plain(number), server)

    def rename_card(self, number, name):
        change = partial(editing.reworded, kind=None, name=name, description=None)
        self.do(shelves.change_card, self.deck, f"own-{number}", change)

    def remove(self):
        self.do(shelves.remove, self.deck, self.bench.now)


def party(bench, chat="club"):
    return Party(bench.person(f"{name} {chat}", chat) for name in ("Ann", "Bob", "Cy", "Di"))


def suspects(bench, table):
    cards = bench.hub.decks.get(table.deck).cards
    return [cards[card].name for card in table.game.candidates[Kind.CHARACTER]]


def stored(bench):
    """Versions, and pictures."""
    with bench.database.read() as db:
        tables = deck_versions, card_pictures
        return tuple(db.scalar(select(func.count()).select_from(table)) for table in tables)


def offered(bench, account, address):
    with bench.database.write() as db:
        return list(decks.names(db, places.find_or_add(db, account, address).group))


def test_five_colleagues_are_dealt_first_and_the_built_in_deck_fills_up(bench):
    shelf = Shelf(bench)
    shelf.add(5, "")
    shelf.add(6, "Our kettle", "vision")

    friends = party(bench).begin()

    table = bench.table()
    assert sorted(suspects(bench, table)[:5]) == sorted(COLLEAGUES)
    assert not table.game.candidates[Kind.CHARACTER][5].startswith("own-")
    assert table.game.hand[0] == "own-6"
    assert "You win!" in friends.win().text


def test_only_a_built_in_cards_name_loses_its_article(bench):
    Shelf(bench).rename_card(0, "The roof")
    party(bench).begin()
    say = Voice("en", bench.hub.decks.get(bench.table().deck))

    assert [say.label(card) for card in ("own-0", "doctor")] == ["The roof", "Doctor"]


def test_another_chat_can_neither_see_it_nor_pick_it(bench):
    Shelf(bench)
    ann, eve = bench.person("Ann"), bench.person("Eve", "elsewhere")
    for person in (ann, eve):
        person.type("settings")
    mine, theirs = (find(person.group, "Settings") for person in (ann, eve))
    pick = mine.button("✓ 🎴 Наш офис").data

    assert "офис" not in str(theirs)
    assert [answer.startswith("Changed") for answer in (ann.press(pick), eve.press(pick))] == [
        True,
        False,
    ]
    assert "Наш офис" in ann.type("settings deck НАШ  ОФИС")
    assert "офис" not in eve.type("settings deck") + eve.type("settings deck", private=True)
    with pytest.raises(Refusal, match="deck-gone"):
        Shelf(bench, "elsewhere").do(shelves.remove, 1, bench.now)


def test_a_guest_is_offered_only_the_deck_that_their_table_has(bench):
    shelf, club = Shelf(bench), Club(bench)
    shelf.do(shelves.make, "Offsite")
    with bench.database.write() as db:
        decks.add(db, decks.SERVER, "for-all")
    club.person("Ann").type("new")
    guest = club.guest(club.link(club.person("Ann")), "Kim")
    guest.play("join")

    listed = guest.view["table"]["settings"][-1]["choices"]
    assert [choice["label"] for choice in listed] == ["Built-in deck", "Наш офис", "for-all"]
    assert "Offsite" not in guest.type("/settings deck offsite")
    assert "Offsite" in str(club.board(club.person("Ann")).view)


def test_decks_whose_names_differ_by_an_emoji_are_told_apart(bench):
    Shelf(bench, name="Office").do(shelves.make, "Office 🎉")
    ann = bench.person("Ann")

    for name in ("Office 🎉", "Office"):
        assert ann.type(f"settings deck {name}").startswith(f"Changed: 🎴 {name}.")


def test_a_typed_name_that_fits_two_cards_or_none_picks_neither(bench):
    shelf = Shelf(bench)
    for number, name in enumerate(["Sam", "SAM", "🐱", "🐶", "the doctor"]):
        shelf.rename_card(number, name)
    friends = party(bench).begin()
    friends.send_visions()

    def guess(words):
        return friends.psychics[0].type(f"guess {words}", private=True)

    assert [card.twin for card in shelf.do(shelves.view, MB).decks[0].cards] == [1, 1, 0, 0, 1]
    assert "More than one card is called “Sam”" in guess("Sam")
    guess("🍕")
    assert bench.table().game.seats[0].guess is None
    guess("🐱")
    assert bench.table().game.seats[0].guess == "own-2"


def test_a_vote_for_a_name_that_is_both_a_players_and_anothers_suspects_is_refused(bench):
    shelf = Shelf(bench)
    for number in range(9):
        shelf.rename_card(number, "Bob club") if number < 5 else shelf.add(number, "Bob club")
    friends = party(bench).begin()
    for _ in range(3):
        friends.play_hour()
    friends.choose_culprit()

    assert "is not one group" in friends.psychics[0].type("vote Bob club", private=True)
    assert "You vote for" in friends.psychics[0].type("vote red", private=True)


def test_a_game_that_begins_as_its_deck_is_renamed_is_dealt_from_it(bench):
    shelf, friends = Shelf(bench), party(bench).gather()
    bench.submit(friends.ghost.incoming(parse("begin")))

    shelf.do(shelves.rename, shelf.deck, "Design team", bench.now)

    assert set(COLLEAGUES) < set(suspects(bench, bench.table()))


def test_a_chats_topics_share_its_decks_and_a_workspaces_channels_theirs(bench):
    Shelf(bench, "-100/7", "telegram", "Topic")
    Shelf(bench, "C1", "slack:T1", "Team")

    assert [offered(bench, "telegram", at)[1:] for at in ("-100", "-100/8", "-1001", "100")] == [
        *[["Topic"]] * 2,
        *[[]] * 2,
    ]
    assert [offered(bench, "slack:T1", at)[1:] for at in ("C2", "U1")] == [["Team"]] * 2
    assert offered(bench, "slack:T2", "C1") == [BUILTIN]


def test_decks_follow_a_chat_that_moves_and_go_with_a_workspace(bench):
    Shelf(bench, "-5", "telegram", "Ours")
    Shelf(bench, "C1", "slack:T1")

    with bench.database.write() as db:
        moving.move(db, "telegram", "-5", "-1005", repost=False)
        workspaces.erase(db, "slack:T1")

    assert [offered(bench, "telegram", at)[1:] for at in ("-1005", "-5")] == [["Ours"], []]
    assert stored(bench) == (1, 5)


def test_edits_leave_nothing_behind_unless_a_game_needs_it(bench):
    shelf = Shelf(bench)
    shelf.rename_card(0, "Zoe")
    shelf.do(shelves.remove_card, shelf.deck, "own-4")
    assert stored(bench) == (1, 4)

    party(bench).begin()
    shelf.rename_card(0, "Zee")
    shelf.do(shelves.remove_card, shelf.deck, "own-3")

    assert stored(bench) == (2, 4)
    assert {"Zoe", "Sam"} <= set(suspects(bench, bench.table()))


def test_a_removed_deck_is_played_to_the_end_and_then_pruned(bench):
    shelf, friends = Shelf(bench), party(bench).begin()
    shelf.remove()
    bench.restart(0)

    sweep.prune(bench.database, bench.now + 100 * DAY, keep_days=90)
    assert "You win!" in friends.win().text
    sweep.prune(bench.database, bench.now + 89 * DAY, keep_days=90)
    assert stored(bench) == (1, 5)
    bench.wait(1)
    friends.ghost.type("again")
    assert bench.table().options.deck == BUILTIN
    sweep.prune(bench.database, bench.now + 91 * DAY, keep_days=90)
    assert stored(bench) == (0, 0)


def test_a_picture_that_waits_for_someones_morning_keeps_its_cards(bench):
    shelf, friends = Shelf(bench), party(bench).begin()
    friends.win()
    pictured = next(each.panel for each in bench.chats["club"] if each.panel.picture)
    shelf.remove()
    with bench.database.write() as db:
        outbox.add(db, shelf.place.id, None, PANEL.dump_json(pictured).decode(), bench.now + DAY)

    sweep.prune(bench.database, bench.now + DAY, keep_days=0)
    assert stored(bench) == (1, 5)
    bench.wait(DAY)
    sweep.prune(bench.database, bench.now, keep_days=0)
    assert stored(bench) == (0, 0)


@pytest.mark.parametrize("pace", ["live", "days"])
def test_a_lobby_follows_the_page(bench, pace):
    bench.threads = True
    shelf, ann = Shelf(bench), bench.person("Ann")
    ann.type(f"new {pace}")
    chat = next(address for address in bench.chats if address.startswith("club"))

    def lobby():
        return find(bench.person("Ann", chat).group, button="Begin").text

    shelf.do(shelves.rename, shelf.deck, "Design team", bench.now)
    assert "🎴 Design team" in lobby()
    shelf.do(shelves.choose, None, bench.now)
    assert "🎴" not in lobby()
    shelf.do(shelves.choose, shelf.deck, bench.now)
    assert "🎴 Design team" in lobby()
    shelf.remove()
    assert "🎴" not in lobby()


def test_play_again_takes_a_deck_that_was_made_since(bench):
    friends = party(bench).begin()
    friends.ghost.type("end")
    Shelf(bench)

    bench.wait(1)
    friends.ghost.type("again")

    assert bench.table().options.deck == "Наш офис"


def test_an_event_takes_a_deck_made_after_it_was_planned_and_changed_as_it_opens(bench):
    sign_up(bench, 15)
    shelf = Shelf(bench)
    bench.wait(602)
    shelf.do(shelves.remove_card, shelf.deck, "own-4")
    bench.wait(12)
    shelf.remove()
    bench.wait(12)

    dealt = [set(suspects(bench, table)) & set(COLLEAGUES) for table in tables_of(bench)]
    assert dealt == [set(COLLEAGUES), set(COLLEAGUES[:4]), set()]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("наш  ОФИС", "deck-name-taken"),
        ("Built-in", "deck-name-taken"),
        ("For all", "deck-name-taken"),
        (" \u200b", "deck-unnamed"),
        ("?!", "deck-unnamed"),
        ("x" * 25, "words-too-long"),
    ],
)
def test_names_that_will_not_do(bench, typed, reason):
    shelf = Shelf(bench)
    with bench.database.write() as db:
        decks.add(db, decks.SERVER, "for-all")
    second = shelf.do(shelves.make, "For all")
    shelf.do(shelves.choose, second, bench.now)

    with pytest.raises(Refusal, match=reason):
        shelf.do(shelves.rename, second, typed, bench.now)
    assert [deck.name for deck in shelf.do(shelves.view, MB).decks if deck.chosen] == ["For all 2"]


def test_the_longest_name_in_the_widest_letters_fits_a_button(bench):
    Shelf(bench, name="Щ" * 24)
    ann = bench.person("Ann")
    ann.type("settings deck builtin")
    ann.type("settings")

    assert "Щ" * 24 in ann.tap(find(ann.group, "Settings"), "🎴 " + "Щ" * 24)


@pytest.mark.parametrize(
    ("limit", "value", "reason"),
    [("MOST_PICTURES", 5, "deck-full"), ("GROUP_BYTES", 450, "shelf-full"), ("", 0, "server-full")],
)
def test_a_card_past_a_limit_leaves_nothing(bench, monkeypatch, limit, value, reason):
    shelf = Shelf(bench)
    if limit:
        monkeypatch.setattr(shelves, limit, value)

    with pytest.raises(Refusal, match=reason):
        shelf.add(9, "One more", server=MB if limit else shelf.do(shelves.view, MB).used + 10)
    assert stored(bench) == (1, 5)


def test_people_who_add_at_once_lose_nothing(bench):
    shelf = Shelf(bench)

    def add(number):
        card = Card(f"own-{number}", "object", f"Mug {number}", builtin=False)
        with bench.database.write() as db:
            shelves.add_card(db, shelf.place, shelf.deck, card, plain(number), MB)

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(add, range(10, 26)))

    assert len(shelf.do(shelves.view, MB).decks[0].cards) == 21
    assert stored(bench) == (1, 21)
