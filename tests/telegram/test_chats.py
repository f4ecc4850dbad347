"""What Telegram does to a game, and what went wrong for other game bots."""

from concurrent.futures import ThreadPoolExecutor

from tests.harness.party import Party, find
from tests.standins.viewer import until


def party(group, players=3):
    return Party(group.person(name) for name in ["Ann", "Bob", "Cy", "Di"][:players])


def test_the_bot_greets_a_group_and_has_a_menu(tg):
    group = tg.group()
    ann = group.person("Ann")
    group.add_bot()

    ann.tap(find(ann.group, "dream pictures", "New game"), "New game")
    assert find(ann.group, button="Join")
    until(lambda: "Open a game in this chat" in str(dict(tg.settings)))
    assert "'board'" not in str(dict(tg.settings))  # It has no public address.


def test_simultaneous_joins_are_all_taken_and_the_eighth_is_told(tg):
    group = tg.group()
    host, *others = (group.person(f"P{number}") for number in range(8))
    host.type("new")
    lobby = find(host.group, button="Join")

    with ThreadPoolExecutor(7) as hands:
        answers = list(hands.map(lambda person: person.tap(lobby, "Join"), others))

    assert sum("You are in" in answer for answer in answers) == 6
    assert sum("full" in answer for answer in answers) == 1
    assert find(host.group, "Players: 7 of 7")


def test_someone_who_never_opened_the_private_chat_gets_a_link(tg):
    group = tg.group()
    ann, bob = group.person("Ann"), group.person("Bob", started=False)
    ann.type("new")
    lobby = find(ann.group, button="Join")

    bob.tap(lobby, "Join")
    assert bob.last_url
    assert "Bob" in ann.tap(lobby, "Begin")
    bob.follow(bob.last_url)
    find(bob.private, "You are in")
    assert "begins" in ann.tap(lobby, "Begin")
    assert not tg.refusals


def test_the_group_is_told_who_cannot_be_reached_and_secrets_are_shown_again(tg):
    friends = party(tg.group()).begin()
    ghost = friends.ghost
    friends.play_hour()
    find(ghost.private, "hour 2 of", "Send to")

    ghost.block()
    notice = find(ghost.group, "Ann", "Open the private chat")
    seen = len(ghost.private())
    ghost.tap(notice, "Open the private chat", wait=False)

    assert "must find" in until(lambda: ghost.private()[seen:])[-1].text


def test_a_game_moves_with_its_group(tg):
    for announce in (True, False):
        group = tg.group(kind="group")
        friends = party(group).begin()
        tasks = friends.send_visions()
        old = {message.id for message in [friends.hourglass(), *friends.ghost.group()]}

        group.upgrade(announce)
        if not announce:  # Then we learn of it only when Telegram refuses a call.
            friends.psychics[0].type("guess red 1", private=True)
        find(friends.ghost.group, "time to guess", "Ready", unless=old)

        assert "❌" not in friends.finish_hour(tasks).text


def test_an_admin_can_end_a_game_that_others_abandoned(tg):
    group = tg.group()
    party(group).begin()
    passer_by, admin = group.person("Pat"), group.person("Ada", admin=True)

    passer_by.type("end")
    until(passer_by.answers)
    assert not any("ended the game" in message.text for message in admin.group())
    admin.type("end")
    find(admin.group, button="Play again")
    admin.type("new")
    assert find(admin.group, "Players: 1 of 7")


def test_old_and_forged_buttons_explain_themselves_and_change_nothing(tg, service):
    friends = party(tg.group()).begin()
    ann, bob, _ = friends.viewers
    tasks = friends.send_visions()
    old = friends.vision(tasks[0])
    friends.finish_hour(tasks)
    screen = find(ann.private, "hour 2 of", "Send to")
    before = service.record()

    assert "earlier" in bob.tap(old, "1")
    assert "ghost" in bob.forge(old, screen.button("Crow").data)
    assert bob.forge(old, "\x00nonsense")
    assert service.record() == before


def test_two_quick_taps_send_one_vision(tg, service):
    friends = party(tg.group()).begin()
    screen = find(friends.ghost.private, button="Send to")
    friends.ghost.tap(screen, "1")

    with ThreadPoolExecutor(2) as thumbs:
        answers = list(thumbs.map(lambda _: friends.ghost.tap(screen, "Red"), range(2)))

    assert sum("One card sent" in answer for answer in answers) == 1
    assert all(answers)


def test_an_update_delivered_twice_acts_once(tg):
    ann = tg.group().person("Ann")
    ann.type("new")
    ann.tap(find(ann.group, button="Add a bot"), "Add a bot")
    tg.redeliver()
    until(lambda: not tg.pending)

    ann.tap(find(ann.group, button="Be the ghost"), "Be the ghost")
    assert "Players: 2 of 7" in find(ann.group, "Ann, the ghost").text


def test_an_anonymous_admin_is_offered_a_button(tg):
    group = tg.group()
    ann = group.person("Ann", admin=True)
    group.anonymous("new")

    ann.tap(find(ann.group, "anonymous", "Do it as myself"), "Do it as myself")
    assert "Ann" in find(ann.group, button="Join").text


def test_a_deleted_panel_is_posted_again(tg):
    group = tg.group()
    ann, bob = group.person("Ann"), group.person("Bob")
    ann.type("new")
    group.delete(find(ann.group, button="Join"))

    bob.type("join")
    assert find(ann.group, "Players: 2 of 7", "Join")


def test_a_bot_that_is_removed_pauses_the_game_and_tells_the_host(tg):
    group = tg.group("Book club")
    friends = party(group).begin()
    screen = find(friends.ghost.private, button="Send to")
    group.kick_bot()

    friends.ghost.tap(screen, "1")
    friends.ghost.tap(screen, "Red")
    notice = find(friends.ghost.private, "Book club", "Resume")
    group.add_bot()
    friends.ghost.tap(notice, "Resume")
    assert find(friends.ghost.group, "a vision for ❤️ Red")


def test_a_bot_takes_the_seat_of_someone_who_leaves_the_group(tg):
    friends = party(tg.group()).begin()
    friends.psychics[0].leave()

    assert "Bob" in find(friends.ghost.group, button="Take").text


def test_topics_have_their_own_games_and_talk_is_ignored(tg):
    first = tg.group(topic=1001)
    first.privacy = False
    ann = first.person("Ann")
    there = first.topic(1002).add(ann)
    ann.say("new game, anyone?")
    ann.say("/new@some_other_bot")
    there.type("new hard")
    find(there.group, "Hard")

    assert ann.group() == []
    ann.say("/NEW  Easy")
    assert find(ann.group, "Easy")


def test_two_topics_are_told_apart_wherever_games_are_listed(tg, service):
    forum = tg.group("The Thursday Evening Board Game Society")
    ann = forum.person("Ann")
    topics = [forum.topic(number, name) for number, name in enumerate(("Quick", "Slow"), 1001)]
    for topic in topics:
        topic.add(ann).type("new")
        find(topic.add(ann).group, button="Join")
    hidden = forum.topic(1003, "Unseen").add(ann)
    hidden.reply("new")  # A reply does not name its topic.
    find(hidden.group, button="Join")
    topics[1].rename_topic("Over the weekend")
    topics[1].add(ann).type("addbot")
    find(topics[1].add(ann).group, "Players: 2")

    ann.type("games", private=True)
    ann.type("status", private=True)

    titles = [
        "The Thursday Evening Bo… › Quick",
        "The Thursday… › Over the weekend",
        "The Thursday Evening Bo… › #1003",
    ]
    for words in ("Your games", "Which game"):
        assert [button.label for button in find(ann.private, words).buttons] == titles
    assert "Society › Over the weekend" in service.run("games").stdout


def test_names_stay_text_and_seven_long_ones_fit(tg):
    group = tg.group("<i>&")
    names = [f"{n}<b>&amp;</a>/end@x 😀" + "W" * 40 for n in range(7)]
    viewers = [group.person(name) for name in names]
    friends = Party(viewers).begin()
    friends.named = lambda shown: viewers[int(shown[0])]

    ending = friends.win()
    assert "1<b>&amp;</a>" in ending.text
    assert ending.text.endswith("The ghost may speak now!")
    assert not tg.refusals


def test_posts_survive_bad_answers_in_order(tg):
    friends = party(tg.group(), 4).begin()
    for kind in ("502", "drop", "429"):
        tg.fail(kind, 2, "sendPhoto")

    friends.play_hour()
    titles = [
        m.text.partition(" · ")[0][-5:] for m in friends.ghost.group() if "vision for" in m.text
    ]
    assert [title.split()[-1] for title in titles] == ["Red", "Blue", "Green"]


def test_an_answer_that_cannot_be_read_loses_no_post(tg):
    ann = tg.group().person("Ann")
    until(ann.private)  # the greeting
    tg.fail("garbage", 4, "sendMessage")
    ann.type("new")
    until(lambda: len(ann.group()) == 5)  # Each try did arrive.

    ann.type("addbot")
    assert find(ann.group, "Players: 2 of 7").id == ann.group()[4].id


def test_our_name_and_stray_punctuation_are_ignored(tg):
    ann = tg.group().person("Ann")
    ann.say(f"/new@{tg.username}, hard")
    find(ann.group, "Hard", "Join")
    ann.say(f"/settings pace relaxed @{tg.username.upper()}")

    assert find(ann.group, "Relaxed", "Join")
    (answer,) = until(ann.answers)
    assert answer.startswith("Changed, for this game and the next ones")


def test_only_those_who_steer_are_looked_up_and_once(tg):
    ann = tg.group().person("Ann")
    before = len(tg.calls)
    for command in ("new", "status", "settings", "end"):
        ann.type(command)

    find(ann.group, "Ann ended the game")
    assert [method for _, method, _ in tg.calls[before:]].count("getChatMember") == 1
