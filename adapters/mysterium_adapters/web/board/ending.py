"""The ending, as a board shows it: the verdict, and what the ghost meant."""

from collections.abc import Iterator

from mysterium_service.bots.affinity import affinities
from mysterium_service.chat.catalog import Voice
from mysterium_service.engine.state import Result
from mysterium_service.engine.view import View
from mysterium_service.views.meanings import clues, final_clues, outcome

from ..feed import Json


def ending(say: Voice, game: View, bot_cards: frozenset[str]) -> Json:
    links = affinities(say.deck)

    def reason(vision: str, target: str) -> str | None:
        if vision not in bot_cards:
            return None
        if (why := links.reason(vision, target)) is None:
            return say.words("scene-reason-none")
        seen, meant = say.tag(why.seen), say.tag(why.meant)
        return say.words("scene-reason", seen=seen, meant=meant, same=seen == meant)

    def meanings() -> Iterator[Json]:
        for seat in game.seats:
            for target, visions in clues(game, seat):
                for vision in visions or (None,):
                    why = reason(vision, target) if vision else None
                    yield {"seat": seat.colour, "vision": vision, "target": target, "reason": why}

    # A person never says which final card was for which, and a bot always has a reason.
    by_bot = game.culprit and bot_cards.issuperset(game.final_cards)
    finale = [
        {"seat": None, "vision": vision, "target": target, "reason": reason(vision, target)}
        for vision, target in (final_clues(game, links) if by_bot else ())
    ]
    return {
        "result": outcome(game),
        "verdict": game.verdict,
        "why": _why(say, game),
        "meanings": [*finale, *meanings()],
    }


def _why(say: Voice, game: View) -> str | None:
    """What the votes alone do not explain."""
    if game.tie_break:
        colour, rule = game.tie_break
        return say.words("tie-break", seat=say.words(f"group-{colour}"), rule=rule)
    if game.result is Result.LOST and not game.verdict:
        return say.words("nobody-voted" if game.culprit else "out-of-time")
    return say.words("scene-abstained") if game.abstaining and game.verdict else None
