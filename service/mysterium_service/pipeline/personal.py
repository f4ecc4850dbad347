"""Requests about their sender, which may concern several tables or none."""

from ..chat import showing, text
from ..chat.asked import Answer, Response
from ..chat.hints import next_step
from ..chat.panels import games as game_panels
from ..chat.panels import general
from ..chat.reading import roster
from ..engine.refusal import Refusal
from ..store import games
from ..tables.happened import Signalled
from ..tables.signals import Away
from . import nights
from .asking import Asking
from .loading import Change, my_games


def away(asking: Asking) -> Change:
    asked, me = asking.asked, asking.sender
    seats = [each for each in games.sittings(asking.loaded.db, me.id) if each.place != me.place]
    if not seats:
        raise Refusal("no-seats")
    if not asked.command.words:
        return asking.shown(asked.show_privately(general.how_long_away(asked.say)))
    seconds = roster.time_away(asked)
    until = seconds and asked.now + seconds
    if until:
        answer = asked.done("gone-until", count=len(seats), time=text.moment(until))
    else:
        answer = asked.done("back-again")
    signals = tuple(Signalled(each.place, Away(me.id, until)) for each in seats)
    return Change(response=Response(answer), signals=signals)


def next_game(asking: Asking) -> Change:
    asked = asking.asked
    if asked.place.private:
        raise Refusal("next-in-private")
    expects = roster.wants(asked)
    if expects and not asked.sender.reachable:
        raise Refusal("open-private")
    answer = asked.done("will-tell" if expects else "will-not-tell")
    return Change(asking.heard, response=Response(answer), expects_next=expects)


def hello(asking: Asking) -> Change:
    asked, mine = asking.asked, my_games(asking.loaded.db, asking.sender)
    wanted = game_panels.wanted_now(asked.say, mine) if asked.in_private and mine.games else None
    return asking.shown(showing.welcome(asked, wanted))


def line(asking: Asking) -> Change:
    """Something that was meant for the bot, and is no command."""
    asked = asking.asked
    if city := nights.typed(asking):
        return city
    if asked.in_private:
        wanted = game_panels.wanted_now(asked.say, my_games(asking.loaded.db, asking.sender))
    else:
        wanted = next_step(asked.mine)
    words = text.join(" ", (showing.near_miss(asked) or asked.say("no-command"), wanted))
    return Change(response=Response(Answer(words)))
