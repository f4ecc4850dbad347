"""Work out how strongly each built-in vision suggests each candidate, for the bots.

uv run --group affinities python art/affinities.py

Run it after any change to the cards. The first run downloads a 90 MB model.
"""

import io
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from PIL import Image
from tokenizers import Tokenizer

from mysterium_service.bots import affinity
from mysterium_service.bots.tags import Facet, prominence
from mysterium_service.deck.cards import Card, Deck, builtin_deck

MODEL = "Xenova/all-MiniLM-L6-v2"
TABLE = Path(affinity.__file__).with_name(affinity.TABLE_FILE)

# The strength of a perfect match in each.
THINGS, GIST, PALETTE, MOODS, MATERIALS = 6.0, 4.0, 3.7, 1.3, 1.3
UNRELATED = 0.25  # the model gives any two nouns about this cosine
ECHO = 0.7  # each further pair of tags counts for this share of the one before
SAME = 0.55  # tags that are this alike name one thing
SOUGHT = 0.4  # the least prominence of the very thing that a reader is looking for
# Tags less alike than this would make a puzzling reason. The model finds all moods rather alike.
NAMEABLE: dict[Facet, float] = {"things": 0.32, "moods": 0.6, "materials": 0.7}


@dataclass(frozen=True)
class Match:
    strength: float
    facet: Facet
    seen: str
    meant: str
    likeness: float


def embed(texts: set[str]) -> dict[str, np.ndarray]:
    settings = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    settings.padding = None
    tokenizer = settings.compile()
    session = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    vectors = {}
    for text in texts:
        ids = np.array([tokenizer.encode(text).ids])
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        mean = session.run(None, inputs)[0][0].mean(axis=0)
        vectors[text] = mean / np.linalg.norm(mean)
    return vectors


def palette(picture: bytes) -> np.ndarray:
    """The share of a picture in each of twelve hues, dark or light, and in black, grey or white."""
    small = Image.open(io.BytesIO(picture)).convert("RGB").resize((40, 60), Image.Resampling.BOX)
    hue, saturation, value = np.asarray(small.convert("HSV")).reshape(-1, 3).T / 255
    coloured = np.clip(saturation * value / 0.22, 0, 1)

    def near(distance: np.ndarray, width: float) -> np.ndarray:
        weights = np.exp(-((distance / width) ** 2))
        return weights / weights.sum(axis=1, keepdims=True)

    # Closer together from red to yellow, where the eye tells more hues apart.
    centres = np.array([0, 22, 38, 52, 85, 130, 170, 198, 225, 260, 295, 335]) / 360
    hues = near((hue[:, None] - centres + 0.5) % 1 - 0.5, 0.05) * coloured[:, None]
    shades = near(value[:, None] - [0.4, 0.85], 0.35)
    greys = near(value[:, None] - [0.15, 0.55, 0.9], 0.2) * (1 - coloured[:, None])
    return np.concatenate([(hues.T @ shades).ravel(), greys.sum(axis=0)]) / len(hue)


def tags(card: Card, facet: Facet) -> dict[str, float]:
    weights = {tag: prominence(rank) for rank, tag in enumerate(getattr(card, facet))}
    if facet == "things" and card.kind != "vision":
        # Players read a candidate's name under it; a vision's is never shown.
        weights[card.name.lower().removeprefix("the ")] = 1.0
    return weights


def gist(card: Card) -> str:
    """The card at a glance."""
    return ", ".join(sorted(weights := tags(card, "things"), key=lambda tag: -weights[tag])[:5])


class Judge:
    def __init__(self, deck: Deck) -> None:
        cards = deck.cards.values()
        words = {tag for card in cards for facet in NAMEABLE for tag in tags(card, facet)}
        self.vectors = embed(words | {gist(card) for card in cards})
        self.palettes = {card.id: palette(deck.picture(card.id)) for card in cards}

    def link(self, vision: Card, candidate: Card) -> list[Any]:
        """A strength, and the facet and pair of tags that best account for it."""
        things = self._matches(vision, candidate, "things", THINGS)
        moods = self._matches(vision, candidate, "moods", MOODS)
        materials = self._matches(vision, candidate, "materials", MATERIALS)
        overlap = np.minimum(self.palettes[vision.id], self.palettes[candidate.id]).sum()
        colour = PALETTE * _above(float(overlap), 0.3)
        strength = colour + GIST * self._likeness(gist(vision), gist(candidate))
        for matches in (things, moods, materials):
            strength += sum(match.strength * ECHO**rank for rank, match in enumerate(matches))

        named = [m for m in things + moods + materials if m.likeness >= NAMEABLE[m.facet]]
        named += [
            Match(colour * size * theirs, "colours", seen, meant, 1)
            for seen, size in tags(vision, "colours").items()
            for meant, theirs in tags(candidate, "colours").items()
            if colour and seen.split()[-1] == meant.split()[-1]
        ]
        # A shared thing tells a player more than shared wood does.
        best = max(named, key=lambda m: m.strength * (1 + (m.facet == "things")), default=None)
        return [strength, best.facet, best.seen, best.meant] if best else [strength]

    def _matches(self, vision: Card, candidate: Card, facet: Facet, most: float) -> list[Match]:
        """The strongest pairs of tags first, with no tag used twice."""
        pairs = [
            Match(most * likeness * _noticed(size, theirs, likeness), facet, seen, meant, likeness)
            for seen, size in tags(vision, facet).items()
            for meant, theirs in tags(candidate, facet).items()
            if (likeness := self._likeness(seen, meant))
        ]
        kept: list[Match] = []
        for pair in sorted(pairs, key=lambda match: -match.strength):
            if all(pair.seen != other.seen and pair.meant != other.meant for other in kept):
                kept.append(pair)
        return kept

    def _likeness(self, one: str, other: str) -> float:
        return _above(float(self.vectors[one] @ self.vectors[other]), UNRELATED)


def _noticed(seen: float, meant: float, likeness: float) -> float:
    """How much a pair of tags counts, by the prominence of each on its own card."""
    # People search a vision for the candidate's very subject, and find it however small it is.
    if meant == 1 and likeness >= SAME:
        seen = max(seen, SOUGHT)
    return seen * meant


def _above(share: float, floor: float) -> float:
    return max(0.0, (share - floor) / (1 - floor))


def main() -> None:
    deck = builtin_deck()
    judge = Judge(deck)
    candidates = [card for card in deck.cards.values() if card.kind != "vision"]
    links = {
        vision: {card.id: judge.link(deck.cards[vision], card) for card in candidates}
        for vision in deck.visions
    }
    # Some candidates are a little like everything, which tells a reader nothing. So each one's
    # typical vision scores 0, as it does by tags alone.
    for card in candidates:
        typical = float(np.median([row[card.id][0] for row in links.values()]))
        for row in links.values():
            row[card.id][0] = round(row[card.id][0] - typical, 1)
    rows = [f'"{vision}":{json.dumps(row, separators=(",", ":"))}' for vision, row in links.items()]
    head = f'{{"model":"{MODEL}","deck":"{affinity.fingerprint(deck)}","links":{{\n'
    TABLE.write_text(head + ",\n".join(rows) + "\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
