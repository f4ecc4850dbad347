"""Text to a command, before any game is looked at."""

import pytest

from mysterium_service.chat.commands import Command, Verb
from mysterium_service.chat.parser import MAX_LENGTH, parse, parse_line


@pytest.mark.parametrize("mark", ["_", "*", "~", "`", "```", "*_"])
def test_formatting_is_read_as_without_it(mark):
    for text in ("{0}new easy{1}", "{0}new{1} easy", "new {0}easy{1}"):
        assert parse(text.format(mark, mark[::-1])) == Command(Verb.NEW, ("easy",))


def test_a_number_keeps_its_point_and_its_comma():
    assert parse("new .5h, 1,5h, easy.").words == (".5h", "1,5h", "easy")


def test_a_first_contact_and_a_leading_number():
    assert parse("start") == parse("") == Command(Verb.HELLO)
    assert parse("3") == parse("/3") == parse("*3*") == Command(Verb.NUMBER, ("3",))
    assert parse("3 red") == Command(Verb.NUMBER, ("3", "red"))
    assert parse("/3", for_us=False) is None


@pytest.mark.parametrize(
    "text",
    ["help", "help?", "guess 3", "End the game, please", "ready 3", "3", "1-3 5", "3 red", "la 3"],
)
def test_a_line_that_is_a_command_is_that_command(text):
    expected = Command(Verb.NUMBER, ("la", "3")) if text == "la 3" else parse(text)
    assert parse_line(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "end of the day",
        "leave it",
        "ready?",
        "3?",
        "3 of us are in",
        "hello",
        "red",
        "gues",
        "👍",
        "",
    ],
)
def test_talk_is_only_a_line(text):
    assert parse_line(text).verb is Verb.LINE


def test_a_long_line_is_cut():
    command = parse_line("end " + "ﷺ " * 5000)
    assert command.verb is Verb.LINE
    assert len(" ".join(command.words)) <= MAX_LENGTH
