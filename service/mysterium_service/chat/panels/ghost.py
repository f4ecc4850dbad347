"""The ghost's two screens."""

from ...engine.rules import HOURS
from ...engine.state import Seat
from ...pictures.recipes import FinalePicture, GhostPicture, Shelf, Target, Tile
from ...tables.actions import GiveVision, Select, SendCrow
from .. import text, tips
from ..commands import Verb
from ..panel import Button, Panel, Rows, rows
from ..text import Text, lines, paragraphs
from ..viewer import PrivateViewer, prompt_for
from . import boards
from .finale import group_buttons, groups, groups_in_words
from .table import shelf_in_words


def screen(viewer: PrivateViewer) -> Panel:
    say, game = viewer.say, viewer.game
    prompt = prompt_for(game, ghost=True)
    offered = viewer.table.card_actions
    waiting = [seat for seat in game.searching if GiveVision(seat.colour) in offered]
    shown = waiting or game.searching
    title = say("ghost-screen", hour=game.hour, hours=HOURS)
    sends = [
        viewer.button(
            say.words("button-send-to", seat=seat.colour),
            Verb.VISION,
            seat.colour,
            prompt=prompt,
            style="primary",
        )
        for seat in waiting
    ]
    chooses = any(0 not in counts for counts in offered.values())
    targets = tuple(_target(viewer, seat) for seat in sorted(shown, key=lambda s: len(s.sleeve)))
    hand = hand_shelf(viewer)
    return viewer.panel(
        paragraphs(
            lines(title, *(target_line(viewer, seat) for seat in shown)),
            lines(say("ghost-ask") if waiting else say("ghost-rests"), _selected(viewer)),
            _deadline(viewer),
            tips.for_ghost(viewer),
        ),
        buttons=(
            *(_toggles(viewer) if chooses else ()),
            *rows(sends, most=2),
            *_crow(viewer),
            *_enlarge(viewer, shown),
            _more(viewer),
        ),
        picture=viewer.picture(
            GhostPicture(text.flat(title), game.hour, targets, hand),
            (
                *(f"{say.words('group-' + str(t.who.colour))}: {t.target.name}." for t in targets),
                shelf_in_words(viewer, hand, full=True),
            ),
        ),
        key=f"ghost-{prompt}",
        awaits=viewer.people(game.awaited) if waiting else (),
        afterwards=title,
        fleeting=True,
        hushed=len(waiting) < len(game.searching),
    )


def finale_screen(viewer: PrivateViewer) -> Panel:
    say, game = viewer.say, viewer.game
    prompt = prompt_for(game, ghost=True)
    title = say("ghost-finale")
    chosen = viewer.table.selection.group
    send = viewer.button(say.words("button-send"), Verb.CULPRIT, prompt=prompt, style="primary")
    hand = hand_shelf(viewer)
    return viewer.panel(
        paragraphs(
            lines(title, say("ghost-finale-ask")),
            lines(
                say("culprit-chosen", group=say.group(chosen)) if chosen else None,
                _selected(viewer),
            ),
            _deadline(viewer),
            tips.for_culprit(viewer),
        ),
        buttons=(
            *group_buttons(viewer, Verb.SUSPECT, prompt, chosen),
            *_toggles(viewer),
            (send,),
            *_crow(viewer),
            _more(viewer),
        ),
        picture=viewer.picture(
            FinalePicture(text.flat(title), groups(viewer), hand),
            (*groups_in_words(viewer), shelf_in_words(viewer, hand, full=True)),
        ),
        key=f"ghost-{prompt}",
        awaits=viewer.people(game.awaited),
        afterwards=title,
        fleeting=True,
    )


def final_choice(viewer: PrivateViewer) -> Panel:
    """What the ghost sent, while the psychics vote."""
    say, game = viewer.say, viewer.game
    assert game.culprit
    title = say("culprit-chosen", group=say.group(game.culprit))
    shelf = Shelf(say.words("final-cards"), tuple(map(Tile, game.final_cards)))
    return viewer.panel(
        lines(title, say("culprit-sent")),
        picture=viewer.picture(
            FinalePicture(text.flat(say("finale")), groups(viewer), shelf),
            (*groups_in_words(viewer), shelf_in_words(viewer, shelf, full=True)),
        ),
    )


def target_line(viewer: PrivateViewer, seat: Seat) -> Text:
    target = viewer.candidate(viewer.game.target(seat))
    return viewer.say("target", seat=viewer.seat(seat), card=target)


def hand_shelf(viewer: PrivateViewer) -> Shelf:
    tiles = tuple(Tile(card, slot) for slot, card in enumerate(viewer.game.hand, 1) if card)
    return Shelf(viewer.say.words("your-hand"), tiles)


def _target(viewer: PrivateViewer, seat: Seat) -> Target:
    target = viewer.game.target(seat)
    rivals = tuple(viewer.tile(card) for card in viewer.game.open_to(seat) if card != target)
    visions = tuple(map(Tile, seat.visions))
    return Target(viewer.who(seat.colour), viewer.tile(target), rivals, visions, seat.seeks)


def _toggles(viewer: PrivateViewer) -> Rows:
    prompt = prompt_for(viewer.game, ghost=True)

    def toggle(slot: int) -> Button:
        if slot in viewer.table.selection.places:
            return viewer.button(f"✓ {slot}", Verb.UNSELECT, slot, prompt=prompt, style="success")
        return viewer.button(str(slot), Verb.SELECT, slot, prompt=prompt)

    slots = (a.slot for a in viewer.table.actions if isinstance(a, Select) and a.selected)
    return rows([toggle(slot) for slot in slots], most=4)


def _crow(viewer: PrivateViewer) -> Rows:
    if SendCrow() not in viewer.table.card_actions:
        return ()
    label = viewer.say.words("button-crow", crows=viewer.game.crows)
    return ((viewer.button(label, Verb.CROW, prompt=prompt_for(viewer.game, ghost=True)),),)


def _enlarge(viewer: PrivateViewer, seats: list[Seat]) -> Rows:
    """A full picture leaves out a seat's older visions."""
    buttons = [
        viewer.button(f"🔍 {viewer.say.emblem(seat.colour)}", Verb.ENLARGE, seat.colour)
        for seat in seats
    ]
    return rows(buttons, most=6)


def _more(viewer: PrivateViewer) -> tuple[Button, ...]:
    return viewer.button(viewer.say.words("button-more"), Verb.MORE), *boards.row(viewer)


def _selected(viewer: PrivateViewer) -> Text | None:
    slots = viewer.table.selection.places
    return viewer.say("selected", places=", ".join(map(str, slots))) if slots else None


def _deadline(viewer: PrivateViewer) -> Text | None:
    return viewer.deadline() if viewer.game.phase in viewer.table.policy.deadline_shown else None
