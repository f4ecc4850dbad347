"""Five people at their boards, who play whole games by the moves that their views offer."""

import asyncio
from collections import Counter
from random import Random

from .browser_page import Json, Network, Page
from .browser_rooms import RIGHT, Room

IN_VAIN = "in vain"  # a move that changed nothing

_LINGERING = 0.9  # the chance of another bet or a second thought, before someone says Ready


class Party:
    def __init__(self, network: Network, room: Room, played: Counter[str]) -> None:
        path = f"{room.path}/board"
        self.pages = [Page(network, path, token, self._look) for token in room.tokens]
        self._chance, self._played = Random(room.number), played
        self._agreed = asyncio.Event()

    async def play(self) -> None:
        """One move, until every board shows it. Of a vote, the others see only that it is cast."""
        while not (choice := self._choose()):  # It is a bot's turn.
            self._agreed.clear()
            await self._agreed.wait()
        page, move = choice
        slots = [slot for slot, card in enumerate(_game(page).get("hand", ()), 1) if card]
        count = self._chance.choice(move.get("counts", [0])[:2])
        before = _in_public(page)
        self._agreed.clear()
        await page.send({"move": move["data"], "slots": self._chance.sample(slots, count)})
        await self._agreed.wait()
        self._played[move["do"] if _in_public(page) != before else IN_VAIN] += 1

    def _look(self) -> None:
        if all(page.view and not page.waiting for page in self.pages):
            first, *rest = (_in_public(page) for page in self.pages)
            if all(other == first for other in rest):
                self._agreed.set()

    def _choose(self) -> tuple[Page, Json] | None:
        chance, offers = self._chance, dict[str, list[tuple[Page, Json]]]()
        for page in self.pages:
            for move in page.view["moves"]:
                if _is_news(page, move):
                    offers.setdefault(move["do"], []).append((page, move))
        for sort in ("again", "wake", "join", "begin", "vision", "culprit"):
            if sort in offers:
                return chance.choice(offers[sort])
        game = _game(self.pages[0])
        awaited = {page for page in self.pages if _game(page)["player"] in game["awaited"]}
        if votes := [offer for offer in offers.get("vote", ()) if offer[0] in awaited]:
            return chance.choice(votes)
        guessed = {seat["colour"]: seat["guess"] for seat in game["seats"]}
        guesses = offers.get("guess", [])
        if first := [offer for offer in guesses if not guessed[offer[1]["seat"]]]:
            return self._guess(first)
        bets = [offer for sort in ("agree", "doubt") for offer in offers.get(sort, ())]
        ready = [offer for offer in offers.get("ready", ()) if offer[0] in awaited]
        if not game["ready"] and chance.random() < _LINGERING and (bets or guesses):
            bet = bets and (not guesses or chance.random() < 0.7)
            return chance.choice(bets) if bet else self._guess(guesses)
        return chance.choice(ready) if ready else None

    def _guess(self, offers: list[tuple[Page, Json]]) -> tuple[Page, Json]:
        """They cannot read visions, so they look over the ghost's shoulder."""
        wanted = {
            (seat["colour"], seat["target"]) for page in self.pages for seat in _game(page)["seats"]
        }
        right = [offer for offer in offers if (offer[1]["seat"], offer[1]["card"]) in wanted]
        return self._chance.choice(right if right and self._chance.random() < RIGHT else offers)


def _is_news(page: Page, move: Json) -> bool:
    """A board also offers to do again what stands already."""
    game = _game(page)
    if move["do"] == "join":
        return not any(each["me"] and not each["bot"] for each in page.view["table"]["players"])
    if move["do"] == "guess":
        return not any(
            s["colour"] == move["seat"] and s["guess"] == move["card"] for s in game["seats"]
        )
    if move["do"] in ("agree", "doubt"):
        [mine] = (seat["colour"] for seat in game["seats"] if seat["player"] == game["player"])
        return not any(
            (token["by"], token["on"]) == (mine, move["seat"]) for token in game["tokens"]
        )
    return True


def _game(page: Page) -> Json:
    return (page.view["table"] or {}).get("game") or {}


def _in_public(page: Page) -> object:
    """All that a move can change for everyone."""
    table, game = page.view["table"], _game(page)
    seats = [(seat["served"], seat["guess"]) for seat in game.get("seats", ())]
    facts = [game.get(name) for name in ("phase", "hour", "tokens", "ready", "voted")]
    return table and (table["id"], [player["bot"] for player in table["players"]], seats, facts)
