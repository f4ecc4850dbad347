"""Says that a chat takes no messages, why, and how to go on.

These notices belong to no game, so one that is refused in private is not reported in its turn.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ...deck.cards import builtin_deck
from ...people.person import Person
from ...tables.happened import Blocked
from ...tables.signals import CutOff
from ...teams.happened import Unseen
from .. import text
from ..asked import Post, Retire
from ..catalog import Voice, language_for
from ..commands import Verb
from ..panel import Panel
from ..text import Text
from ..viewer import Viewer, Viewers

_NOTICE_LIFE = 60  # seconds; a group that gets it any later has been mended


def blocked(news: Blocked, viewers: Viewers, chat: str, now: float) -> Iterator[Post]:
    """Notices that a game is paused. `chat` is its title."""
    if news.tell:
        notice = _paused(viewers.private(news.tell), news.cut, chat)
        yield from _keyed(notice, viewers.public.table.id, news.cut, news.newly)
    if news.tell_table:
        yield replace(_paused(viewers.public, news.cut, chat), expires=now + _NOTICE_LIFE)


def unseen(news: Unseen, people: Mapping[int, Person], chat: str) -> Iterator[Post]:
    """A notice to an organiser or a host. `chat` is its title."""
    if reader := people.get(news.tell):
        say = Voice(language_for(reader.preferences.language, reader.locale), builtin_deck())
        advice = f"cut-off-{news.advice}"
        words = text.lines(_why(news.cut, say, chat), say(advice))
        notice = Panel(words, to=reader.id, language=say.language)
        yield from _keyed(notice, f"{news.cut.game}/{advice}", news.cut, news.newly)


def _paused(viewer: Viewer, cut: CutOff, chat: str) -> Panel:
    say = viewer.say
    resume = viewer.button(say.words("button-resume"), Verb.RESUME, style="primary")
    end = viewer.button(say.words("button-end"), Verb.END)
    words = text.lines(_why(cut, say, chat), say("cut-off-then-resume"))
    return Panel(words, ((resume,), (end,)), to=viewer.table.audience, language=say.language)


def _keyed(notice: Panel, subject: str, cut: CutOff, newly: bool) -> Iterator[Post]:
    """The same news again is only an edit, unless it stops a clock anew."""
    key = f"{subject}/cut-off-{cut.cause}-{cut.person or ''}"
    if newly:
        yield Retire(key, notice.to)
    yield replace(notice, key=key)


def _why(cut: CutOff, say: Voice, chat: str) -> Text:
    if cut.person:
        what = say("cut-off-private", player=text.person(cut.person))
    else:
        what = say("cut-off", chat=chat or say("your-chat"))
    return text.join(" ", (what, say(f"cause-{cut.cause}", said=cut.said)))
