"""What is written to the bot with no slash, and what is edited afterwards."""

from tests.harness.party import Party, find


def party_of(bench, options="", chat="club"):
    names = ("Ann", "Bob", "Cy", "Di")
    return Party(bench.person(name, chat) for name in names).begin(options)


def test_talk_in_private_gets_one_line_on_what_is_wanted(bench):
    bob = bench.person("Bob")
    assert bob.write("hello?").endswith("Try /solo, or type /new in a group.")
    party_of(bench).send_visions()
    assert bob.write("what now") == (
        "I follow only moves and commands, which /help lists."
        " club: Tap a number under your newest vision."
    )
    assert bob.write("gess 7").startswith("Did you mean /guess 7?")
    bob.type("start", private=True)
    assert bob.private()[-1].text.endswith("club: Tap a number under your newest vision.")


def test_a_number_alone_goes_to_the_one_game_that_lacks_it(bench):
    party_of(bench, "days", "other")
    party = party_of(bench, "days")
    party.send_visions()
    bob = party.psychics[0]
    assert bob.write("2").startswith("You point at 2")

    bob.write("3")
    bob.tap(find(bob.private, "Which game"), "club")
    assert bob.answers()[-1].startswith("You point at 3")


def test_an_edit_counts_while_its_question_is_open(bench):
    party = party_of(bench)
    bob, tasks = party.psychics[0], party.send_visions()
    bench.wait(1)
    sent = bench.now
    bob.write("guess 2")
    bench.wait(5)
    assert bob.write("guess 3", first_sent=sent).startswith("You point at 3")

    party.finish_hour(tasks, right=False)
    party.send_visions()
    assert "has closed, so it changes nothing" in bob.write("guess 4", first_sent=sent)
    assert bench.table().game.seats[0].guess is None


def test_an_edit_mends_a_vision_that_was_refused_but_never_sends_a_second(bench):
    ann = party_of(bench).ghost
    bench.wait(1)
    sent = bench.now
    assert "no card 9" in ann.write("vision red 9")
    bench.wait(5)
    ann.write("vision red 1", first_sent=sent)
    assert "has closed, so it changes nothing" in ann.write("vision blue 1", first_sent=sent)

    assert [seat.fresh is None for seat in bench.table().game.seats] == [False, True, True]
