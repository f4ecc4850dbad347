"""Whole games through `mysterium up`, over Socket Mode."""

from tests.slack.company import party


def test_a_whole_game_over_socket_mode(slack, service):
    ending = party(slack.channel(), 5).begin().win()

    assert "You win!" in ending.text
    assert ending.picture.startswith(b"\xff\xd8")
    record = service.record()
    assert (record["players"], record["result"], len(record["hours"])) == (5, "won", 3)
    assert not slack.refusals
