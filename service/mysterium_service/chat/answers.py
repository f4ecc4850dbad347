"""What the sender of a command is told."""

from collections.abc import Sequence
from dataclasses import replace

from ..engine.psychics import tokens_in_hand
from ..engine.refusal import Refusal
from ..engine.state import Phase
from ..tables import actions as do
from ..tables import happened
from ..views.legal import slots
from . import buttons, showing, text
from .asked import Answer, Asked, Response
from .commands import LINKABLE, WITHOUT_TABLE, Verb
from .hints import next_step
from .panel import Button
from .panels import boards
from .panels.menus import confirm
from .viewer import prompt_for

_WHY_NOT_BEGIN = ("unreachable", "too-few")


def to_action(
    before: Asked, action: do.Action, caused: Sequence[happened.Happening], after: Asked
) -> Response:
    """The response to an action that was accepted, given the request before and after it."""
    if isinstance(action, do.ShowHand):
        return showing.hand(after)
    if isinstance(action, do.Briefing | do.ShowGuesses):
        return Response(after.done("done"))
    if isinstance(action, do.Motion | do.Second):
        return Response(_to_motion(after, caused))
    if isinstance(action, do.Admission):
        return _to_admission(after, action)
    if isinstance(action, do.Roster):
        return Response(_to_roster(after, action, caused, before.mine.table.number is not None))
    assert isinstance(action, do.Select | do.Suspect | do.Move)  # No verb is read as any other.
    return Response(_to_move(before, action, after))


def question_before(asked: Asked, action: do.Action) -> Response | None:
    """A tap that cannot be undone is asked about first."""
    if not asked.unconfirmed:
        return None
    if isinstance(action, do.SendCrow):
        mine = asked.mine
        count = _crow_takes(asked, action)
        question = mine.say("confirm-crow", count=count, crows=mine.game.crows)
        prompt = prompt_for(mine.game, ghost=True)
        shown = asked.show_privately(
            confirm(mine, question, Verb.CROW, *action.slots, prompt=prompt)
        )
    elif isinstance(action, do.End):
        # Where it was asked, since only there can an admin be known as one.
        public = replace(asked.public, say=asked.mine.say)
        shown = asked.show_here(
            confirm(public, public.say("confirm-end"), Verb.END, prompt=public.prompt)
        )
    elif isinstance(action, do.Remove):
        guest = action.person in asked.public.table.guests
        asks = "confirm-remove" if guest else "confirm-remove-player"
        question = asked.mine.say(asks, guest=text.person(action.person))
        shown = asked.show_privately(confirm(asked.mine, question, Verb.REMOVE, action.person))
    else:
        return None
    return replace(shown, answer=asked.done("confirm-below"))


def refused(asked: Asked, refusal: Refusal) -> Response:
    """Why not, and what can be done now."""
    facts = {name: _in_words(asked, name, fact) for name, fact in refusal.facts.items()}
    words = asked.say(f"refused-{refusal.reason}", **facts)
    at_table = asked.viewers and asked.command.verb not in WITHOUT_TABLE
    # A board always says what is wanted, and a lobby's hint is to tap Begin.
    hinted = at_table and not asked.request.board and refusal.reason not in _WHY_NOT_BEGIN
    hint = next_step(replace(asked.mine, say=asked.say)) if hinted else None
    return Response(Answer(text.join(" ", (words, hint)), refused=True))


def apology(asked: Asked) -> Answer:
    return Answer(asked.say("apology"), refused=True)


def with_invite(asked: Asked, answer: Answer) -> Answer:
    """For someone out of reach: a link that opens the private chat and repeats the command."""
    command = asked.command
    if answer.invite:
        return answer
    if command.verb in (Verb.BEGIN, Verb.INVITE):
        command = replace(command, verb=Verb.JOIN)
    if command.verb is Verb.SOLO:
        command = replace(command, words=())
    elif asked.viewers and command.verb not in WITHOUT_TABLE:
        command = replace(command, game=asked.public.table.id, prompt=None)
    if answer.obvious or command.verb not in LINKABLE or not buttons.fits(command):
        return answer
    link = Button(asked.say.words("button-open-private"), buttons.encode(command), opens="private")
    return replace(answer, invite=link)


def _crow_takes(before: Asked, crow: do.SendCrow) -> int:
    """One that names no cards takes the whole hand."""
    return len(crow.slots or slots(before.mine.game))


def _in_words(asked: Asked, name: str, fact: object) -> object:
    """A refusal knows people, players and cards only by their ids."""
    match name, fact:
        case "organiser", int(person):
            return text.person(person)
        case "players", tuple(people):
            return text.join(", ", map(text.person, people))
        case "player", int(number):
            return asked.public.player(number)
        case "card", str(card):
            return asked.mine.candidate(card)
    return fact


def _to_roster(
    asked: Asked, action: do.Roster, caused: Sequence[happened.Happening], had_a_seat: bool
) -> Answer:
    table, me = asked.public.table, asked.sender.id
    announced = bool(caused) and table.game is not None
    match action:
        case do.Join() if announced:
            return asked.done("joined", obvious=True)
        case do.Join() if me in table.waiting:
            return asked.done("joined-waiting", turn=table.waiting.index(me) + 1)
        case do.Join(as_ghost=True) if len(table.offers) > 1:
            rivals = text.join(", ", (text.person(each) for each in table.offers if each != me))
            return asked.done("volunteered-too", players=rivals)
        case do.Join() if not asked.sender.reachable:
            return asked.done("joined-unreachable")
        case do.Join(as_ghost):
            from_afar = asked.in_private and not table.policy.calls_in_private
            return asked.done(
                "volunteered" if as_ghost else "joined" if from_afar else "you-are-in"
            )
        case do.Leave() if not had_a_seat:
            return asked.done("another-time")
        case do.Leave():
            return asked.done("left", obvious=announced and not asked.in_private)
        case do.WithdrawOffer():
            return asked.done("offer-withdrawn")
        case do.AddBot(count):
            return asked.done("bot-added", count=count)
        case do.RemoveBot():
            return asked.done("bot-removed")
        case do.Begin():
            return asked.done("begun", obvious=True)


def _to_admission(asked: Asked, action: do.Admission) -> Response:
    match action:
        case do.Invite() if not asked.request.board:  # A board shows the link itself.
            table, site = asked.mine.table, asked.request.site
            assert site
            assert table.invitation
            names = {person.id: person.name for person in asked.people.values()}
            link = site + boards.guest_path(table.place, table.invitation)
            return asked.show_privately(boards.guests(asked.mine, link, names))
        case do.VoidInvitation():
            return Response(asked.done("link-voided"))
        case do.Remove(person):
            return Response(asked.done("removed", not asked.in_private, guest=text.person(person)))
        case do.ClaimSeat():
            return Response(asked.done("claim-sent"))
    return Response(asked.done("done", obvious=not asked.in_private))


def _to_motion(asked: Asked, caused: Sequence[happened.Happening]) -> Answer:
    in_group, policy = not asked.in_private, asked.public.table.policy
    for wish in caused:
        if isinstance(wish, happened.Wished):
            facts = {"missing": wish.missing, "hosted": policy.has_host}
            return asked.done("motion-counted", wish.first and in_group, **facts)
    return asked.done("done", obvious=in_group or not policy.has_group)


def _to_move(before: Asked, action: do.Select | do.Suspect | do.Move, after: Asked) -> Answer:
    say, done = after.say, after.done
    match action:
        case do.Select():
            chosen = after.mine.table.selection.places
            return done(
                "selected" if chosen else "selected-none", places=", ".join(map(str, chosen))
            )
        case do.Suspect(group):
            return done("culprit-chosen", group=say.group(group))
        case do.GiveVision(seat, cards):
            return done("vision-sent", obvious=not after.in_private, seat=seat, count=len(cards))
        case do.SendCrow():
            return done("crow-sent", obvious=True, count=_crow_takes(before, action))
        case do.NameCulprit():
            return done("culprit-sent")
        case do.Guess(seat, number):
            game = before.mine.game  # The guess may have ended the hour.
            kind = game.seat(seat).seeks
            assert kind
            name = say.card(game.candidates[kind][number - 1])
            return done("you-point", number=number, name=name, seat=seat, two=game.setup.small)
        case do.Bet(seat, _, agrees):
            left = tokens_in_hand(after.mine.game.mine[0], after.mine.game.tokens, agrees)
            return done("you-agree" if agrees else "you-doubt", seat=seat, left=left)
        case do.Withdraw(seat):
            return done("you-withdraw", seat=seat)
        case do.Ready():
            return done("you-are-ready")
        case do.Vote(group):
            return done(
                "you-vote", group=say.group(group), open=after.public.game.phase is Phase.VOTE
            )
