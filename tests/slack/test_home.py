"""The Home tab."""

from tests.harness.party import Party, find
from tests.standins.viewer import until


def test_it_parts_what_waits_on_me_from_my_other_games(slack):
    here, there = slack.channel("here"), slack.channel("there")
    ann, bob = here.person("Ann"), here.person("Bob")
    assert "You are in no game" in ann.home().text
    Party([ann, bob]).begin()
    Party([there.add(bob), there.add(ann)]).begin()
    screen = find(ann.private, "Your screen")
    find(bob.private, "Your screen")

    home = ann.home()
    waiting, others = home.text.split("Waiting for you")[1].split("Your games")
    assert ("#here" in waiting, "#there" in waiting, "#there" in others) == (True, False, True)
    ann.tap(home, "Show my move")
    assert find(ann.private, "Your screen", unless={screen.id})
    assert "Messages tab" in ann.user.home.shown.text
    assert not slack.refusals


def test_new_game_asks_for_a_channel(slack):
    channel = slack.channel()
    ann = channel.person("Ann")
    ann.tap(ann.home(), "New game")
    until(ann.modal)
    ann.submit(channel=channel.id)

    assert "Ann" in find(ann.group, button="Join").text
    assert not slack.refusals


def test_it_speaks_the_readers_language(slack):
    assert slack.channel().person("Ann", locale="uk-UA").home().button("Нова гра")


def test_a_refusal_is_shown_on_it(slack):
    ann = slack.channel().person("Ann")
    ann.tap(ann.home(), "Play solo")
    ann.tap(ann.home(), "Play solo")

    assert "A game is running here" in ann.user.home.shown.text
