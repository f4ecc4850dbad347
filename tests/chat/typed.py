"""Lines read against a table that stays as it is, so that hundreds take no time."""

from dataclasses import replace

import pytest

from mysterium_service.chat import answers, parser
from mysterium_service.chat.commands import Verb
from mysterium_service.chat.reading import bare, event, event_plan, opening, roster, spare
from mysterium_service.chat.reading.card import named_card
from mysterium_service.chat.reading.practice import attempt
from mysterium_service.chat.reading.settings import setting
from mysterium_service.chat.reading.table import READERS
from mysterium_service.chat.text import flat
from mysterium_service.engine.refusal import Refusal


class Refused(str):
    """The words of a refusal."""


class Typist:
    """Someone at a table, as it was when this was made."""

    def __init__(self, member, private=False):
        seen = []
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(spare, "check", seen.append)
            member.type("recap", private)
        self.asked = seen[0]

    def __call__(self, line):
        """What the line is read as, or why it is not."""
        request = replace(self.asked.request, command=parser.parse(line))
        asked = replace(self.asked, request=request)
        try:
            return _read(asked)
        except Refusal as refusal:
            return Refused(flat(answers.refused(asked, refusal).answer.text))


def _read(asked):
    if asked.command.verb is Verb.NUMBER:
        asked = replace(asked, request=replace(asked.request, command=bare.meant(asked)))
    spare.check(asked)
    match verb := asked.command.verb:
        case Verb.NEW:
            return opening.new(asked)
        case Verb.SOLO:
            return opening.solo(asked)
        case Verb.PRACTICE:
            return attempt(asked.command.words)
        case Verb.SETTINGS:
            return setting(asked, ["builtin"]).changes
        case Verb.AWAY:
            return roster.time_away(asked)
        case Verb.NEXT:
            return roster.wants(asked)
        case Verb.CARD:
            return named_card(asked.mine, asked.command.words)
        case Verb.EVENT:
            plans = event.plans(asked.command)
            return event_plan.plan(asked) if plans else event.action(asked, None)
    return READERS[verb].read(asked) if verb in READERS else verb


def wrong(read, expected):
    """The lines that are read otherwise. A string stands for a refusal that contains it."""

    def right(got, wanted):
        if type(wanted) is str:
            return isinstance(got, Refused) and wanted in got
        return got == wanted

    return {line: got for line, wanted in expected.items() if not right(got := read(line), wanted)}
