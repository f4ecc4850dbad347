"""A bare number in reply to a panel, on any platform that has replies."""

import pytest

from mysterium_adapters.gateway import Incoming, in_reply
from mysterium_service.chat import buttons, parser
from mysterium_service.people.person import Sender

VISION = ["1_g_h1_guess_1_red", "1_g_h1_guess_3_red", "1_g__enlarge_red"]
BALLOT = ["1_g_f_vote_red", "1_g_f_vote_blue", "1_g__hand"]


@pytest.mark.parametrize(
    ("line", "offered", "meant", "first_sent"),
    [
        ("3", VISION, "1_g_h1_guess_3_red", None),
        ("2", VISION, "1_g_h1_guess_2_red", None),
        ("2", BALLOT, "1_g_f_vote_blue", None),
        ("5", BALLOT, "1_g_f_vote_5", None),
        ("2", ["1_g__more", "1_g_h1_ready"], "1_g_h1_number_2", None),
        ("2", ["1___help", "1_g__more"], "1_g__number_2", 1000),
        ("2", ["nonsense"], "1___number_2", 1000),
        ("status", VISION, "1___status", None),
    ],
)
def test_it_is_tied_to_that_panels_question(line, offered, meant, first_sent):
    typed = Incoming(
        "key", Sender("1", "Ann"), "chat", False, parser.parse_line(line), overheard=True
    )
    tied = in_reply(typed, offered, posted_at=1000)

    assert (buttons.encode(tied.command), tied.first_sent) == (meant, first_sent)
    assert tied.overheard
    assert not tied.tapped
