"""What is pushed, to whom, and when."""

import json
import secrets

from mysterium_adapters.web import sessions
from mysterium_service.pace.calendar import HOUR
from mysterium_service.store import rooms
from tests.harness.twins import other_secrets, rewrite
from tests.web.board.boards import play_hour, send_visions

MOVE = "It is your move."
REMINDER = "The table is still waiting for you, and time is running out."
ANSWERS = "The hour’s answers are in."
ENDING = "The game is over. See how it ended."
SEAT = "There is news about your seat."
MOTION = "A player asks the table to agree to something."
LOBBY = "A new game is open. Are you in?"
CLAIM = "Someone asks for a seat back. You are the host, so you decide."


def heard(house, devices, after=0):
    house.send(after)
    return [device.read() for device in devices]


def guess_right(ghost, *psychics):
    for seat in ghost.game["seats"]:
        if (psychic := [None, *psychics][seat["player"]]) and seat["seeks"]:
            psychic.play("guess", seat=seat["colour"], card=seat["target"])


def test_a_game_over_days_calls_each_player_for_what_is_theirs(house):
    ghost, bob, cy, di = boards = house.party(4, "days")
    devices = [house.device(board) for board in (*boards, house.guest(ghost, "Onlooker"))]

    send_visions(ghost)
    assert heard(house, devices) == [[], [MOVE], [MOVE], [MOVE], []]
    assert heard(house, devices) == [[], [], [], [], []]

    di.type("/settings reminders off")
    guess_right(ghost, bob, None, None)
    bob.play("ready")
    assert heard(house, devices, after=20 * HOUR) == [[], [], [REMINDER], [], []]

    guess_right(ghost, None, cy, di)
    for psychic in (cy, di):
        psychic.play("ready")
    # The ghost's move takes the place of the answers, and Di is looking.
    assert heard(house, devices) == [[MOVE], [ANSWERS], [ANSWERS], [], []]

    ghost.play("end")
    assert heard(house, devices) == [[], [ENDING], [ENDING], [ENDING], []]


def test_whoever_guessed_first_is_called_to_bet_and_an_hour_has_three_pushes_at_most(house):
    ghost, *psychics = house.party(4, "days")
    devices = [house.device(board) for board in psychics]
    hour = [[] for _ in psychics]

    def listen():
        for pushed, new in zip(hour, heard(house, devices), strict=True):
            pushed += new

    for seat, psychic in zip(ghost.game["seats"], psychics, strict=True):
        ghost.play("vision", [1], seat=seat["colour"])
        listen()
        psychic.play("guess", card=seat["target"])
        listen()
        if psychic is psychics[1]:  # The ghost is still sending.
            assert hour[0] == [MOVE, MOVE]
    house.bench.wait(ghost.view["table"]["clock"]["due"] - house.bench.now - 1)  # past a reminder
    listen()
    for psychic in psychics:
        psychic.play("ready")
        listen()

    assert [pushed[-1] for pushed in hour[:-1]] == [ANSWERS] * 2
    assert max(map(len, hour)) == 3


def test_a_motion_a_removal_and_the_next_lobby_call_those_whom_they_concern(house):
    ghost, bob, cy, di = boards = house.party(4, "days")
    devices = [house.device(board) for board in boards]

    bob.play("pause")
    assert heard(house, devices) == [[MOTION], [], [MOTION], [MOTION]]
    ghost.play("remove", person=di.person.id)
    assert heard(house, devices) == [[], [], [], [SEAT]]

    for sort in ("end", "again"):
        ghost.play(sort)
    cy.play("join")  # before it is sent
    assert heard(house, devices) == [[], [LOBBY], [], []]


def test_the_finale_calls_the_ghost_and_then_the_voters(house):
    ghost, *psychics = boards = house.party(4, "days")
    devices = [house.device(board) for board in boards]

    for _ in range(3):
        play_hour(ghost, *psychics)
    assert heard(house, devices) == [[MOVE], [ANSWERS], [ANSWERS], []]

    ghost.play("culprit", [1, 2, 3], group="red")
    assert heard(house, devices) == [[], [MOVE], [MOVE], [MOVE]]


def test_the_host_is_called_to_hand_a_seat_over(house):
    host, _ = house.party(2, "days")
    device = house.device(host)

    house.guest(host, "Bob again").play("claim")

    assert heard(house, [device]) == [[CLAIM]]


def test_a_guest_is_called_to_a_table_in_a_chat(club):
    ann = club.person("Ann")
    for command in ("new days", "ghost"):
        ann.type(command)
    guest = club.guest(club.link(ann), "Gus")
    guest.play("join")
    device = club.device(guest)

    ann.type("begin")
    send_visions(club.board(ann))
    club.send()

    shown = [[push.notice[part] for part in ("title", "body", "page")] for push in device.pushes]
    assert shown == [["club", MOVE, f"/t/{guest.room.id}#own"]]


def test_a_live_game_pushes_nothing(house):
    ghost, *psychics = boards = house.party(4)
    devices = [house.device(board) for board in boards]

    play_hour(ghost, *psychics)
    ghost.play("end")

    assert heard(house, devices) == [[], [], [], []]


def test_each_device_gets_the_title_a_sentence_and_the_page_under_one_topic_a_table(house):
    ghost, bob = house.party(2, "days")
    other = house.room("Cy")
    other.type("/new days")
    house.guest(other, "Bob").play("join")
    phone, desk = house.device(bob), house.device(bob)
    bob.type("/settings language ru")

    send_visions(ghost)
    for move in ("ghost", "begin"):
        other.play(move)
    send_visions(other)
    house.send()
    ghost.play("end")
    house.send()

    page = f"/r/{bob.room.address}"
    move, ending = (push for push in phone.pushes if push.notice["page"] == page)
    wanted = {"title": "Friends", "body": "Ваш ход.", "language": "ru", "page": page, "quiet": None}
    assert (move.notice, move.ttl) == (wanted, 48 * HOUR)
    assert (move.topic, move.size) == (ending.topic, ending.size)
    assert len({push.topic for push in phone.pushes + desk.pushes}) == 4


def test_nothing_is_sent_or_tried_again_in_quiet_hours(house):
    ghost, bob, cy = house.party(3, "days")  # at noon
    early, late = house.device(bob), house.device(cy)
    bob.type("/settings quiet 12-14")
    cy.type("/settings quiet 13-15")
    one_o_clock = house.bench.now + HOUR
    late.answer(503, Retry_After=str(HOUR))

    send_visions(ghost)
    for wait in (0, HOUR, HOUR - 1):
        house.send(after=wait)
        assert (early.calls, late.calls) == (0, 1)

    assert heard(house, [early, late], after=1) == [[MOVE], []]
    house.send(after=HOUR)
    # A device that is offline till then is told when to keep silent.
    (push,) = late.pushes
    assert push.notice["quiet"] == [one_o_clock + 24 * HOUR, one_o_clock + 26 * HOUR]


def test_a_move_that_was_made_meanwhile_is_not_asked_for(house):
    ghost, bob, cy, _ = house.party(4, "days")
    devices = house.device(bob), house.device(cy)
    for device, seat in zip(devices, ghost.game["seats"], strict=False):
        device.answer(500)
        ghost.play("vision", [1], seat=seat["colour"])
    house.send()

    bob.play("guess")

    assert heard(house, devices, after=HOUR) == [[], [MOVE]]
    assert [device.calls for device in devices] == [1, 2]


def test_games_that_differ_in_their_secrets_push_the_same(twins, pushing, monkeypatch):
    def pushes(bench, changed):
        house = pushing(bench)
        with monkeypatch.context() as patch:
            patch.setattr(secrets, "token_hex", lambda _: "0" * 32)
            ghost, *psychics = boards = house.party(4, "days")
        devices = [house.device(board) for board in boards]
        if changed:
            rewrite(bench.database, ghost.stored().id, other_secrets)
        targets = [seat["target"] for seat in ghost.game["seats"]]
        send_visions(ghost)
        house.send()
        for psychic in psychics:
            psychic.play("guess")
        for psychic in psychics:
            psychic.play("ready")
        house.send()
        ghost.play("end")
        house.send()
        return targets, [[(p.text, p.ttl, p.size) for p in device.pushes] for device in devices]

    (targets, one), (other_targets, other) = pushes(twins[0], False), pushes(twins[1], True)

    assert targets != other_targets
    assert one == other
    assert list(map(len, one)) == [1, 3, 3, 2]


def test_signing_out_and_being_forgotten_end_what_waits_and_all_that_follows(house):
    ghost, bob, cy = house.party(3, "days")
    devices = lost, _, _, _ = [house.device(board) for board in (bob, bob, cy, cy)]
    send_visions(ghost)

    with house.bench.database.write() as db:
        sessions.sign_out(db, bob.person.id, lost.session)
    cy.hear(json.dumps({"id": "bye", "move": cy.move("forget")["data"]}))
    house.bench.settle()

    assert heard(house, devices) == [[], [MOVE], [], []]
    with house.bench.database.read() as db:
        assert db.exec_driver_sql("SELECT count(*) FROM web_subscriptions").scalar() == 1


def test_the_text_view_offers_reminders_only_to_someone_who_can_get_them(house):
    ann = house.solo("Ann")

    def settings():
        house.bench.person("Ann", handle=ann.person.handle).type("settings", private=True)
        with house.bench.database.read() as db:
            return rooms.since(db, ann.person.place, 0, "panel")[-1].body

    without = settings()
    house.device(ann)
    with_one = settings()

    for words in ("No reminders", "22:00-08:00", "settings quiet"):
        assert (words in without, words in with_one) == (False, True)
    assert "need notifications" in without
    assert "Español" in without
