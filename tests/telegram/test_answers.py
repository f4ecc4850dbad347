"""Answers that wait for room in a group."""

import asyncio

from mysterium_adapters.adapter import TroubleError
from mysterium_adapters.telegram.answers import Answer, Answers
from mysterium_adapters.telegram.pacing import Pacing
from mysterium_service.chat.panel import Button, Reply
from tests.harness.memory import SkippingLoop


def answer(name, address="-1", size=10, invite=None):
    return Answer(Reply((), address, name, None, "en", invite and Button(invite)), name, size)


def messages(*waiting, failing=""):
    """The names of the answers in each message."""
    sent = []

    async def send(together):
        await asyncio.sleep(0.1)
        if together[0].html == failing:
            raise TroubleError
        sent.append("".join(each.html for each in together))

    async def give():
        answers = Answers(Pacing(1, asyncio.get_running_loop().time), send)
        await asyncio.gather(*map(answers.give, waiting), return_exceptions=True)
        assert not answers.ahead(-1)

    with asyncio.Runner(loop_factory=SkippingLoop) as runner:
        runner.run(give())
    return sent


def test_they_share_a_message_if_they_fit_one_topic_and_one_button():
    join, hand = answer("b", invite="Join"), answer("d", invite="Hand")

    assert messages(answer("a"), join, answer("c"), hand) == ["a", "bc", "d"]
    assert messages(*map(answer, "ab"), answer("c", "-1/7"), answer("d")) == ["a", "bd", "c"]
    assert messages(*(answer(name, size=1500) for name in "abcd")) == ["a", "bc", "d"]


def test_a_call_that_fails_loses_none_of_those_that_went_with_it():
    assert messages(*map(answer, "abcd"), failing="b") == ["a", "cd"]
