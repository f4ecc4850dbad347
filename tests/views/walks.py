"""Tables in every sort of state, reached by random actions and signals, with no database."""

from dataclasses import replace
from itertools import count
from random import Random

from mysterium_service import limits
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine.rules import DECOYS, MAX_PLAYERS, Colour, Difficulty, Preset
from mysterium_service.people.person import BROWSER, Person
from mysterium_service.tables import actions as do
from mysterium_service.tables import happened, opening
from mysterium_service.tables.decide import decide, react
from mysterium_service.tables.options import Options, Pace
from mysterium_service.tables.signals import Ring, Seating, Shown
from mysterium_service.tables.step import Actor, World
from mysterium_service.tables.timing import next_alarm
from mysterium_service.teams import planning
from mysterium_service.views.private import private_view
from tests.harness.bench import answer

GROUPS = [*Colour, *DECOYS, "nobody"]
PICKS = [(), (1,), (7,), (8,), (2, 2), (3, 1), (4, 2, 6), (1, 2, 9), (1, 2, 3, 4), (*range(1, 8),)]
MOTIONS = [do.Pause(), do.Resume(), do.Extend(), do.End(), *map(do.Skip, range(MAX_PLAYERS + 1))]
# Written without looking at any table, and wider than any allows.
EVERY_ACTION = [
    *(do.Look(), do.ShowLobby(), do.ShowHand(), do.Configure(), do.Join(), do.Join(as_ghost=True)),
    *(do.Leave(), do.AddBot(), do.RemoveBot(), do.Begin(), do.Ready()),
    *(do.WithdrawOffer(), do.ShowGuesses(), *map(do.AddBot, range(2, MAX_PLAYERS + 1))),
    *map(do.Briefing, (True, False)),
    *(do.Select(slot, on) for slot in range(9) for on in (True, False)),
    *(sort(group) for sort in (do.Suspect, do.Vote) for group in GROUPS),
    *(do.GiveVision(seat, slots) for seat in Colour for slots in PICKS),
    *(do.NameCulprit(group, slots) for group in GROUPS for slots in PICKS),
    *map(do.SendCrow, PICKS),
    *(do.Guess(seat, number) for seat in Colour for number in range(11)),
    *(do.Bet(s, number, on) for s in Colour for number in range(10) for on in (True, False)),
    *map(do.Withdraw, Colour),
    *(do.Watch(), do.Invite(), do.VoidInvitation(), do.Enter("guessed")),
    *(sort(who) for sort in (do.Remove, do.ClaimSeat) for who in range(11)),
    *(do.HandOver(a, b, yes) for a in range(10) for b in range(10) for yes in (True, False)),
    *MOTIONS,
    *map(do.Second, MOTIONS),
]
_SELDOM = (do.Remove, do.VoidInvitation, do.End, do.Leave, do.Pause, do.Skip, do.SendCrow)


def world_of(people, now=0.0, seed="seed"):
    ids = count(1)
    return World(now, {p.id: p for p in people}, builtin_deck(), seed, lambda: f"id{next(ids)}")


def person(number, reachable=True):
    account = "chat" if number == 3 else BROWSER
    return Person(number, f"@{number}", f"P{number}", 100 + number, reachable, account=account)


class Walk:
    """By its seed: live, slow, solo or an event's table."""

    def __init__(self, seed):
        self.chance = chance = Random(seed)
        self.world = world_of(map(person, range(1, 10)), seed=str(seed))
        pace = Pace.DAYS if seed % 4 == 1 else Pace.LIVE
        options = Options(chance.choice(list(Difficulty)), chance.choice(list(Preset)), pace)
        site, people = opening.Site(1, None, 0), tuple(range(1, 3 + seed // 2 % 6))
        if seed % 4 == 2:
            step = opening.solo(site, options, seed % 8 == 2, Actor(1), self.world)
        elif seed % 4 == 3:
            plan, pool = planning.schedule("event", 1, 1800), self.world.deck.candidates
            step = opening.for_event(1, Seating("id", people, options, plan, pool, 60), self.world)
        else:
            step = opening.new(site, options, Actor(1), self.world)
            for each in people:
                step = step.then(decide, do.Join(), Actor(each), self.world)
        self._signals, self._silence, self._on_board = [], 0, seed % 3 > 0
        self._take(step)

    def someone(self):
        chance, known = self.chance, list(self.world.people)
        seated = [each for each in self.table.people if each in known]
        crowded = limits.TABLES_A_PERSON * (chance.random() < 0.05)
        who = chance.choice(seated if seated and chance.random() < 0.75 else known)
        return Actor(who, chance.random() < 0.1, crowded, board=self._on_board)

    def advance(self):
        """One thing happens. Returns its step, if it was the table's to decide."""
        luck, table, world = self.chance.random(), self.table, self.world
        if luck < (0.03 if table.game else 0.15) and len(world.people) > 2:
            who = self.chance.choice(list(world.people.values())[1:])
            others = {each: known for each, known in world.people.items() if known is not who}
            remembered = self.chance.random() < 0.8
            changed = {who.id: replace(who, reachable=not who.reachable)} if remembered else {}
            self.world = replace(world, people=others | changed)
            return None
        self._silence = 8 if luck > 0.99 else max(0, self._silence - 1)  # steps without a person
        if (luck < 0.1 or self._silence) and table.countdown and not table.paused:
            alarm = next_alarm(table)
            self.world = replace(world, now=max(world.now, alarm.due))
            return self._take(react(table, Ring(table.id, alarm.purpose, alarm.due), self.world))
        if luck < 0.6 and self._signals:
            return self._take(react(table, self._signals.pop(), world))
        by = self.someone()
        if luck > 0.9 and table.invitation and by.person not in table.barred:
            return self._take(decide(table, do.Enter(table.invitation), by, world))
        return self._take(decide(table, self._choose(by), by, world))

    def _choose(self, by):
        """Mostly what brings the game on."""
        view, game = private_view(self.table, by, self.world.people), self.table.game
        with_cards = [
            replace(action, slots=tuple(self.chance.sample(range(1, 8), counts[0])))
            for action, counts in view.card_actions.items()
        ]
        options = [*view.actions, *with_cards]
        if self.chance.random() < (0.75 if game else 0.1):
            due = [a for a in options if isinstance(a, do.GiveVision | do.NameCulprit | do.Vote)]
            for seat in game.seats_of(view.game.player) if game else ():
                right = seat.seeks and do.Guess(seat.colour, answer(game, seat))
                due += [right] if right in options and not seat.guess else []
            options = due or [a for a in options if a in (do.Ready(), do.Begin())] or options
        weights = [0.02 if isinstance(action, _SELDOM) else 1 for action in options]
        return self.chance.choices(options, weights)[0]

    def _take(self, step):
        self.table = table = step.table
        waiting = self._signals
        waiting += [what.signal for what in step.happened if isinstance(what, happened.Signalled)]
        if table.game and table.game.phase == "hourglass" and not table.turned:
            waiting.append(Shown(table.id, table.game.hour))
        self._signals = list(dict.fromkeys(waiting))
        return step
