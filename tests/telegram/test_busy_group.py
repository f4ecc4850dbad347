"""Seven people play live, at a human pace, within Telegram's real limits. `-s` prints the waits."""

import asyncio
import random
import re
from collections import defaultdict
from statistics import median

import pytest

from tests.harness.bench import answer
from tests.telegram.simulated import Simulated

NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus"]
# Who types what, and words of its answer. Pat only looks on, and has no private chat.
TYPED = [
    ("Bob", "rules", "How to play"),
    ("Cy", "card 91", "91"),
    ("Di", "status", " of 7"),
    ("Pat", "halp", "/help"),
    ("Eve", "stats", "Eve"),
    ("Fay", "card 92", "92"),
    ("Gus", "help", "/rules"),
    ("Ann", "settings", "Settings"),
    ("Bob", "recap", "in private"),
]
PESTERING = range(36)


class Evening:
    def __init__(self, tg, seed):
        self.tg, self.group, self.luck = tg, tg.group(), random.Random(seed)
        self.people = {name: self.group.person(name) for name in NAMES}
        self.people["Pat"] = self.group.person("Pat", started=False)
        self.ghost, *self.psychics = (self.people[name] for name in NAMES)
        self.waits = defaultdict(list)
        self.pestered = False

    @property
    def game(self):
        return self.tg.table(self.group).game

    async def think(self, least, most):
        await asyncio.sleep(self.luck.uniform(least, most))

    async def see(self, messages, pattern, button=None):
        def newest():
            fitting = (m for m in reversed(messages()) if re.search(pattern, m.text))
            return next((m for m in fitting if not button or m.button(button)), None)

        return await self.tg.until(newest)

    async def timed(self, kind, seeing):
        began, kind = self.tg.clock(), f"{kind}, pestered" if self.pestered else kind
        await seeing
        self.waits[kind].append(self.tg.clock() - began)

    async def play(self):
        """Nine commands are typed in the second hour, and two people never stop in the third."""
        await self.gather()
        async with asyncio.TaskGroup() as self.tasks:
            await self.play_hour(1)
            self.tasks.create_task(self.type_nine())
            await self.play_hour(2)
            self.tasks.create_task(self.pester())
            await self.play_hour(3)
            await self.see(self.ghost.private, "Choose the culprit")
            self.ghost.type("culprit 1 1 2 3", private=True)
            for psychic in self.psychics:
                await self.see(psychic.private, "Who is the culprit")
                await self.think(1, 6)
                psychic.type("vote 1", private=True)
            await self.see(self.ghost.group, "You win!")

    async def gather(self):
        self.ghost.type("new")
        lobby = await self.see(self.ghost.group, "", "Join")
        taps = [(psychic, "Join") for psychic in self.psychics]
        for person, label in [*taps, (self.ghost, "Be the ghost"), (self.ghost, "Begin")]:
            await self.think(1, 5)
            person.tap(lobby, label, wait=False)

    async def play_hour(self, hour):
        await self.see(self.ghost.private, f"hour {hour} of")
        async with asyncio.TaskGroup() as turns:
            for seat in self.game.seats:
                await self.think(6, 16)
                self.ghost.type(f"vision {seat.colour} 1", private=True)
                turns.create_task(self.take_turn(hour, seat))
        await self.timed("post", self.see(self.ghost.group, f"Hour {hour}: the answers"))

    async def take_turn(self, hour, seat):
        me, heading = (
            self.people[NAMES[seat.player]],
            rf"Hour {hour}: a vision for \S+ {seat.colour.title()}",
        )
        await self.timed("post", self.see(me.group, heading))
        vision, right = await self.see(me.group, heading), answer(self.game, seat)
        await self.think(8, 25)
        if self.luck.random() < 1 / 3:  # A first thought.
            me.forge(vision, self.guesses(vision)[right % 6 + 1], wait=False)
            await self.think(4, 12)
        me.forge(vision, self.guesses(vision)[right], wait=False)
        kind = "guess" if self.tg.table(self.group).turned else "early guess"
        self.tasks.create_task(self.timed(kind, self.shown(hour, me, heading, right)))
        for sign in self.luck.sample(["👍", "👎"], 2):
            await self.see(me.group, f"Hour {hour}", sign)
            await self.think(5, 20)
            hourglass = await self.see(me.group, f"Hour {hour}", sign)
            bet = self.luck.choice([each for each in hourglass.buttons if sign in each.label])
            me.forge(hourglass, bet.data, wait=False)
        await self.think(3, 10)
        me.tap(await self.see(me.group, f"Hour {hour}", "Ready"), "Ready", wait=False)

    def guesses(self, vision):
        found = ((re.search(r"_guess_(\d+)", b.data or ""), b.data) for b in vision.buttons)
        return {int(number[1]): data for number, data in found if number}

    async def shown(self, hour, me, heading, number):
        in_hourglass = rf"Hour {hour}: (?!a vision)[\s\S]*{me.name} → {number}\b"
        await self.see(me.group, rf"{heading}[\s\S]*Points at {number}\b|{in_hourglass}")

    async def type_nine(self):
        await self.think(10, 25)
        for name, command, words in TYPED:
            await self.think(1, 9)
            self.tasks.create_task(
                self.timed("answer", self.ask(self.people[name], command, words))
            )

    async def ask(self, person, command, words):
        def news():
            fresh = (m for m in person.group() + person.private() if m.id not in old)
            return [m for m in fresh if words in m.text and "a vision for" not in m.text]

        old = {message.id for message in person.group() + person.private()}
        person.type(command)
        try:
            await self.tg.until(news)
        except TimeoutError:
            pytest.fail(f"no answer to {command}")

    async def pester(self):
        self.pestered = True
        for number in PESTERING:
            await asyncio.sleep(3)
            who = self.people["Pat" if number % 3 else "Bob"]
            who.type("status" if number % 2 else f"card place {number + 100}")


def report(waits):
    for kind, seconds in sorted(waits.items()):
        print(f"{kind}: {len(seconds)}, median {median(seconds):.1f} s, most {max(seconds):.1f} s")


def evening(bench, seed):
    async def play():
        async with tg.serving():
            await friends.play()

    tg = Simulated(bench)
    friends = Evening(tg, seed)
    bench.run(play())
    return friends


def test_every_command_is_answered_and_nobody_stalls_the_game(bench):
    friends = evening(bench, seed=1)
    waits = friends.waits
    report(waits)

    assert not friends.tg.refusals
    assert len(waits["answer"]) == len(TYPED)
    assert max(waits["answer"]) < 30
    assert max(waits["post"] + waits["post, pestered"]) < 10
    guesses = waits["early guess"] + waits["guess"]
    assert median(guesses) < 6
    assert max(guesses) < 20
    # What Bob mistyped, among all that Pat did.
    refused = " ".join(message.text for message in friends.ghost.group())
    assert all(re.search(rf"\b{number + 100}\b", refused) for number in PESTERING[::6])
    assert any("Bob: " in m.text and "Pat: " in m.text for m in friends.ghost.group())
