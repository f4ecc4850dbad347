"""Render the cards' sources into the built-in deck.

python art/render.py                  every card, and the manifest
python art/render.py whale teacup     only these cards
python art/render.py --manifest       only the manifest
"""

import argparse
import io
import json
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image

ART = Path(__file__).parent
DECK = ART.parent / "service" / "mysterium_service" / "deck" / "builtin"
SVG = "{http://www.w3.org/2000/svg}"
FACETS = ("things", "colours", "moods", "materials")


def sources() -> dict[str, Path]:
    return {path.stem: path for path in sorted(ART.glob("cards/*/*.svg"))}


def render(source: Path) -> None:
    finish = (ART / "finish.svg").read_text(encoding="utf-8")
    svg = finish.replace("<!-- scene -->", source.read_text(encoding="utf-8"))
    png = bytes(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True))
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    picture.save(DECK / f"{source.stem}.webp", quality=82, method=6)


def words(source: Path) -> dict[str, object]:
    """A card's entry in the manifest, read from its title, desc and metadata."""
    root = ElementTree.parse(source).getroot()
    tags = root.find(f"{SVG}metadata")
    if tags is None:
        raise SystemExit(f"{source} has no <metadata> with its tags")
    return {
        "id": source.stem,
        "kind": source.parent.name.removesuffix("s"),
        "name": root.findtext(f"{SVG}title"),
        "description": " ".join(root.findtext(f"{SVG}desc", "").split()),
        **{facet: [tag.strip() for tag in tags.attrib[facet].split(",")] for facet in FACETS},
    }


def write_manifest() -> None:
    manifest = {
        "credit": "The cards are model-drawn; their descriptions and tags are model-labelled.",
        "cards": [words(source) for source in sources().values()],
    }
    text = json.dumps(manifest, indent=1, ensure_ascii=False)
    (DECK / "manifest.json").write_text(text + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Render the built-in deck.")
    parser.add_argument("ids", nargs="*")
    parser.add_argument("--manifest", action="store_true", help="write only the manifest")
    arguments = parser.parse_args()
    known = sources()
    if unknown := set(arguments.ids) - set(known):
        parser.error(f"no source for {', '.join(sorted(unknown))}")
    DECK.mkdir(parents=True, exist_ok=True)
    for card in arguments.ids:
        render(known[card])
    if not arguments.ids:
        if not arguments.manifest:
            with ProcessPoolExecutor() as pool:
                list(pool.map(render, known.values()))
        write_manifest()


if __name__ == "__main__":
    main()
