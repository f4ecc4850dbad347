"""Settings as buttons."""

from collections.abc import Mapping
from dataclasses import replace

from ...deck.cards import BUILTIN
from ...deck.names import deck_key
from ...engine.rules import Difficulty, Preset
from ...people.person import USUAL_NIGHT, Person
from ...tables.options import Options, Pace
from ..asked import Asked, Response, Retire
from ..buttons import encode
from ..catalog import Voice, languages
from ..commands import Command, Verb
from ..panel import Button, Panel, Rows, rows
from ..reading.settings import Setting
from ..text import Text, join, lines, paragraphs
from .lobby import options_line

_KEY = "settings"
Choices = tuple[Mapping[str, str], str]  # a label for each value as it is typed, and the chosen one

_DECK_BUTTONS = 12  # any other deck can be typed


def show(asked: Asked, decks: list[str], notified: bool, anew: bool) -> Response:
    """A chat's settings in a group, a person's own in private. Unless `anew`, it is an edit.

    Only a sender who can be `notified` is offered reminders and quiet hours.
    """
    if asked.request.board and asked.request.tapped:
        return Response()  # A board shows them itself.
    if asked.place.private:
        panel = _personal(asked.say, asked.sender, asked.place.options.deck, decks, notified)
    else:
        in_lobby = _in_lobby(asked)
        options = asked.public.table.options if in_lobby else asked.place.options
        say = Voice(options.language or asked.say.language, asked.say.deck)
        panel = _chat(say, options, decks, in_lobby)
    shown = asked.show_here(replace(panel, key=_KEY))
    old = Retire(_KEY, asked.sender.id if asked.in_private else None)
    return replace(shown, posts=(old, *shown.posts)) if anew else shown


def changed(asked: Asked, setting: Setting, decks: list[str], notified: bool) -> Response:
    """Says what it is now, and after a tap on the panel brings that up to date."""
    what = _in_words(asked, setting)
    if not setting.personal:
        answer = asked.done("setting-now" if _in_lobby(asked) else "setting-next", what=what)
    else:
        needs_zone = setting.changes.get("quiet") and not asked.sender.zone
        answer = asked.done("setting-needs-zone" if needs_zone else "setting-mine", what=what)
    posts = show(asked, decks, notified, anew=False).posts if asked.request.tapped else ()
    return Response(answer, posts)


def _in_words(asked: Asked, setting: Setting) -> Text:
    say = asked.say
    match setting.changes:
        case {"duration": _}:
            chats = asked.public.table.options if _in_lobby(asked) else asked.place.options
            options = replace(chats, **setting.changes)
            hourglass = say("hourglass-of", duration=say.duration(options.hourglass))
            return join(" · ", (say(f"pace-{options.pace}"), hourglass))
        case {"difficulty": level}:
            return say(f"difficulty-{level}")
        case {"preset": preset}:
            return say(f"rules-{preset}")
        case {"deck": deck}:
            return say("deck-builtin") if deck == BUILTIN else say("deck-named", deck=deck)
        case {"language": language}:
            return Voice(language, say.deck)("language-name")
        case {"zone": zone}:
            return say("changed-zone", zone=zone.replace("_", " "))
        case {"quiet": quiet}:
            return say("changed-quiet", hours=span_of(quiet)) if quiet else say("quiet-off")
    [(name, on)] = setting.changes.items()
    return say(f"{name}-{'on' if on else 'off'}")


def span_of(quiet: tuple[int, int], dash: str = "–") -> str:
    return dash.join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in quiet)


def _in_lobby(asked: Asked) -> bool:
    return asked.viewers is not None and asked.public.table.game is None


def _chat(say: Voice, options: Options, decks: list[str], in_lobby: bool) -> Panel:
    def choices(name: str, values: type[Difficulty | Preset | Pace], chosen: str) -> Rows:
        return _choices(name, {value: say.words(f"{name}-{value}") for value in values}, chosen)

    weekends = {"on": say.words("weekends-on"), "off": say.words("weekends-off")}
    buttons = (
        *choices("difficulty", Difficulty, options.difficulty),
        *choices("rules", Preset, options.preset),
        *choices("pace", Pace, options.pace),
        *(
            _choices("weekends", weekends, "on" if options.weekends else "off")
            if options.slow
            else ()
        ),
        *_decks(say, decks, options.deck),
        (Button(say.words("button-own-cards"), encode(Command(Verb.DECKS)), needs_site=True),),
        *_languages(say),
    )
    words = paragraphs(
        lines(say("settings-chat", lobby=in_lobby), options_line(say, options)),
        say("settings-chat-help", zone=options.zone),
    )
    return Panel(words, buttons, language=say.language, fleeting=True)


def reminder_choices(say: Voice, person: Person) -> Choices:
    labels = {"on": say.words("reminders-on"), "off": say.words("reminders-off")}
    return labels, "on" if person.preferences.reminders else "off"


def quiet_choices(say: Voice, person: Person) -> Choices:
    """Their own hours, or else the usual night."""
    quiet = person.preferences.quiet
    hours = span_of(quiet or USUAL_NIGHT, "-")
    labels = {hours: say.words("quiet-hours", hours=hours), "off": say.words("quiet-off")}
    return labels, hours if quiet else "off"


def language_choices(say: Voice) -> Choices:
    names = {language: Voice(language, say.deck).words("language-name") for language in languages()}
    return names, say.language


def _personal(say: Voice, person: Person, deck: str, decks: list[str], notified: bool) -> Panel:
    buttons = (*_decks(say, decks, deck), *_languages(say))
    if notified:
        words = say("settings-mine", zone=person.zone or "UTC")
        buttons = (
            *_choices("reminders", *reminder_choices(say, person)),
            *_choices("quiet", *quiet_choices(say, person)),
            *buttons,
        )
    else:
        words = say("settings-mine-unnotified")
    return Panel(words, buttons, language=say.language, fleeting=True)


def _choices(name: str, labels: Mapping[str, str], chosen: str) -> Rows:
    def button(value: str, label: str) -> Button:
        data = encode(Command(Verb.SETTINGS, (name, value)))
        return Button(f"✓ {label}", data, "success") if value == chosen else Button(label, data)

    return rows([button(*pair) for pair in labels.items()], most=3)


def _decks(say: Voice, names: list[str], chosen: str) -> Rows:
    labels = {deck_key(name): f"🎴 {name}" for name in names[:_DECK_BUTTONS]}
    labels[BUILTIN] = say.words("deck-builtin")
    return _choices("deck", labels, deck_key(chosen)) if len(labels) > 1 else ()


def _languages(say: Voice) -> Rows:
    return _choices("language", *language_choices(say)) if len(languages()) > 1 else ()
