"""The ghost's two screens."""

from ...engine.rules import HOURS, Preset
from ...engine.state import Phase, Seat
from ...pictures.recipes import FinalePicture, GhostPicture, Shelf, Target, Tile
from .. import text
from ..commands import Verb
from ..panel import Button, Panel, Rows, rows
from ..stage import Stage, prompt_for
from ..text import Text, lines, paragraphs
from .finale import group_buttons, groups, groups_in_words
from .table import shelf_in_words


def screen(stage: Stage) -> Panel:
    say, game = stage.say, stage.game
    prompt = prompt_for(game, ghost=True)
    waiting = [seat for seat in game.searching if seat.fresh is None]
    shown = waiting or game.searching
    title = say("ghost-screen", hour=game.hour, hours=HOURS)
    sends = [
        stage.button(
            say.words("button-send-to", seat=seat.colour),
            Verb.VISION,
            seat.colour,
            prompt=prompt,
            style="primary",
        )
        for seat in waiting
    ]
    chooses = waiting or (game.crows and game.setup.preset is Preset.RULEBOOK)
    targets = tuple(_target(stage, seat) for seat in shown)
    hand = hand_shelf(stage)
    return stage.panel(
        paragraphs(
            lines(title, *(target_line(stage, seat) for seat in shown)),
            lines(say("ghost-ask") if waiting else say("ghost-rests"), _selected(stage)),
            _deadline(stage),
            stage.tip("tip-ghost", game.ghost_moves == 0),
        ),
        buttons=(
            *(_toggles(stage) if chooses else ()),
            *rows(sends, most=2),
            *_crow(stage),
            *_enlarge(stage, shown),
        ),
        picture=stage.picture(
            GhostPicture(text.flat(title), game.hour, targets, hand),
            (
                *(f"{say.words('group-' + str(t.who.colour))}: {t.target.name}." for t in targets),
                shelf_in_words(stage, hand, full=True),
            ),
        ),
        key=f"ghost-{prompt}",
        awaits=stage.people(game.awaited) if waiting else (),
        afterwards=title,
        fleeting=True,
        hushed=len(waiting) < len(game.searching),
    )


def finale_screen(stage: Stage) -> Panel:
    say, game = stage.say, stage.game
    prompt = prompt_for(game, ghost=True)
    title = say("ghost-finale")
    chosen = stage.table.selection.group
    send = stage.button(say.words("button-send"), Verb.CULPRIT, prompt=prompt, style="primary")
    hand = hand_shelf(stage)
    return stage.panel(
        paragraphs(
            lines(title, say("ghost-finale-ask")),
            lines(
                say("culprit-chosen", group=say.group(chosen)) if chosen else None, _selected(stage)
            ),
            _deadline(stage),
            stage.tip("tip-culprit", True),
        ),
        buttons=(
            *group_buttons(stage, Verb.SUSPECT, prompt, chosen),
            *_toggles(stage),
            (send,),
            *_crow(stage),
        ),
        picture=stage.picture(
            FinalePicture(text.flat(title), groups(stage), hand),
            (*groups_in_words(stage), shelf_in_words(stage, hand, full=True)),
        ),
        key=f"ghost-{prompt}",
        awaits=stage.people(game.awaited),
        afterwards=title,
        fleeting=True,
    )


def final_choice(stage: Stage) -> Panel:
    """What the ghost sent, while the psychics vote."""
    say, game = stage.say, stage.game
    assert game.culprit
    title = say("culprit-chosen", group=say.group(game.culprit))
    shelf = Shelf(say.words("final-cards"), tuple(map(Tile, game.final_cards)))
    return stage.panel(
        lines(title, say("culprit-sent")),
        picture=stage.picture(
            FinalePicture(text.flat(say("finale")), groups(stage), shelf),
            (*groups_in_words(stage), shelf_in_words(stage, shelf, full=True)),
        ),
    )


def target_line(stage: Stage, seat: Seat) -> Text:
    target = stage.candidate(stage.game.target(seat))
    return stage.say("target", seat=stage.seat(seat), card=target)


def hand_shelf(stage: Stage) -> Shelf:
    tiles = tuple(Tile(card, place) for place, card in enumerate(stage.game.hand, 1) if card)
    return Shelf(stage.say.words("your-hand"), tiles)


def _target(stage: Stage, seat: Seat) -> Target:
    target = stage.game.target(seat)
    rivals = tuple(stage.tile(card) for card in stage.game.open_to(seat) if card != target)
    return Target(
        stage.who(seat.colour), stage.tile(target), rivals, tuple(map(Tile, seat.visions))
    )


def _toggles(stage: Stage) -> Rows:
    prompt = prompt_for(stage.game, ghost=True)

    def toggle(place: int) -> Button:
        if place in stage.table.selection.places:
            return stage.button(f"✓ {place}", Verb.UNSELECT, place, prompt=prompt, style="success")
        return stage.button(str(place), Verb.SELECT, place, prompt=prompt)

    return rows([toggle(place) for place, card in enumerate(stage.game.hand, 1) if card], most=4)


def _crow(stage: Stage) -> Rows:
    if not stage.game.crows:
        return ()
    label = stage.say.words("button-crow", crows=stage.game.crows)
    return ((stage.button(label, Verb.CROW, prompt=prompt_for(stage.game, ghost=True)),),)


def _enlarge(stage: Stage, seats: list[Seat]) -> Rows:
    """In the picture, a seat's rivals and visions may be mere thumbnails."""
    buttons = [
        stage.button(f"🔍 {stage.say.emblem(seat.colour)}", Verb.ENLARGE, seat.colour)
        for seat in seats
    ]
    return rows(buttons, most=6)


def _selected(stage: Stage) -> Text | None:
    places = stage.table.selection.places
    return stage.say("selected", places=", ".join(map(str, places))) if places else None


def _deadline(stage: Stage) -> Text | None:
    """In live play the ghost is nudged, not hurried."""
    timed = stage.table.options.slow or stage.table.in_event
    return (
        stage.deadline() if timed and stage.game.phase in (Phase.VISIONS, Phase.CULPRIT) else None
    )
