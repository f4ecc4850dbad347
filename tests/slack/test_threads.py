"""Each slow game lives in a thread of its channel."""

from tests.harness.party import Party, find
from tests.standins.viewer import until


def slow_game(channel, *names):
    """Its players as they see the channel, and as they see its thread."""
    people, old = [channel.person(name) for name in names], {m.id for m in channel.messages()}
    people[0].type("new days")
    root = find(people[0].group, button="Join", unless=old)
    for person in people[1:]:
        assert "You are in" in person.tap(root, "Join")  # with no replies under it yet
    people[0].tap(root, "Be the ghost")
    people[0].tap(root, "Begin")
    friends = Party(person.in_thread(root.id) for person in people)
    friends.options = "days"
    return root, friends


def test_two_slow_games_share_a_channel_and_one_outlives_its_thread(slack):
    channel = slack.channel()
    root, first = slow_game(channel, "Ann", "Bob", "Cy")
    other_root, second = slow_game(channel, "Di", "Eve", "Fay")
    bob, cy = first.psychics
    tasks = first.send_visions()

    assert "points at 2" in bob.tap(first.vision(tasks[0]), "2")  # in the thread
    assert "points at 3" in cy.tap(find(cy.private, tasks[2].colour, "3"), "3")
    bob.type(f"guess {tasks[1].colour} 4")  # in the channel
    find(bob.group, "Bob → 4")
    cy.say(f"guess {tasks[3].colour} 1")
    first.answers()
    second.play_hour()

    assert [message.id for message in channel.messages()] == [root.id, other_root.id]
    assert channel.threads() == [root.id, other_root.id]
    assert "in this thread" in channel.messages()[0].text
    assert not channel.messages()[0].button("Join")
    assert "Eve" not in str([message.text for message in bob.group()])

    channel.delete(other_root)
    second.send_visions()
    heading = find(channel.add(second.ghost).group, "thread was deleted")
    find(second.ghost.in_thread(heading.id).group, "Hour 2: a vision")
    until(lambda: [message.id for message in channel.messages()] == [root.id, heading.id])
    assert {refusal[2] for refusal in slack.refusals} <= {"message_not_found"}
