"""Durations, times of day, cities and options, as people type them."""

from dataclasses import replace

import pytest

from mysterium_service.chat.catalog import Voice, languages
from mysterium_service.chat.reading import durations, vocabulary
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine.refusal import Refusal
from mysterium_service.engine.rules import Colour, Difficulty, Preset
from mysterium_service.pace.calendar import DAY, HOUR, MINUTE
from mysterium_service.tables.options import Options, Pace
from mysterium_service.words import fold
from tests.chat.typed import Refused, Typist, wrong


def test_durations():
    lengths = {
        30: ["30s", "30 secs", "30 segundos", "30 сек", "30 секунд", ".5m"],
        5 * MINUTE: ["5m", "5 MINS", "5 minutos", "5 минут", "5 мин.", "5м", "5 хвилин", "5 хв"],
        30 * MINUTE: [".5h", "0,5 ч", "half an hour", "media hora", "полчаса", "пів години"],
        90 * MINUTE: ["1,5h", "1.5 hours", "1h30m", "1h30", "1 hora y 30 minutos", "1 год 30 хв"],
        DAY: ["1 day", "a day", "un día", "1 день", "1 сутки", "1 доба"],
        14 * DAY: ["2w", "2 weeks", "2 semanas", "2 недели", "2 тижні", "1w7d"],
        None: ["", "5", "-5m", "5m 30m", "1,500s", "1 month", "1:30", "1m30", "5 m x", "1.2.3h"],
    }
    expected = {text: length for length, texts in lengths.items() for text in texts}
    assert wrong(durations.seconds, expected) == {}


def test_a_ukrainians_hour_is_a_russians_year():
    assert (durations.seconds("1 год", "uk"), durations.seconds("1 год", "ru")) == (HOUR, None)


def test_a_length_is_read_among_small_words_or_quoted():
    assert durations.length(["for", "3", "days", "please"]) == 3 * DAY
    with pytest.raises(Refusal) as refusal:
        durations.length(["3", "moons"])
    assert refusal.value.facts == {"words": "3 moons"}


def test_on_and_off():
    said = {"ON": True, "sí": True, "вкл": True, "off please": False, "ні": False, "off 3": None}
    assert wrong(lambda text: vocabulary.switch(text.split()), said) == {}


@pytest.mark.parametrize("language", languages())
def test_what_is_shown_can_be_typed(language):
    say = Voice(language, builtin_deck())
    shown = {"difficulty": Difficulty, "rules": Preset, "pace": Pace, "group": Colour}
    for label, values in shown.items():
        known = vocabulary.names(values)
        assert [known.get(fold(say.words(f"{label}-{v}"))) for v in values] == list(values)


def test_no_word_stands_for_two_things_and_a_week_has_seven_days():
    values = (*Difficulty, *Preset, *Pace, *Colour)
    words = [word for value in values for word in vocabulary.phrases(f"typed-{value}")]
    words += vocabulary.phrases("typed-filler", "typed-small")
    assert sorted(word for word in words if words.count(word) > 1) == []
    assert [len(row) for row in vocabulary.listed("typed-weekdays")] == [7] * len(languages())


def test_the_options_of_new_and_solo(bench):
    usual = Options(language="en")
    easy = replace(usual, difficulty=Difficulty.EASY)
    new = {
        "new 1 day": replace(usual, pace=Pace.DAYS, duration=DAY),
        "new 2h": replace(usual, pace=Pace.DAYS, duration=2 * HOUR),
        "new 119m": replace(usual, duration=119 * MINUTE),
        "new 1 day live": replace(usual, duration=DAY),
        "new .5h": replace(usual, duration=30 * MINUTE),
        "new 1,5h": replace(usual, duration=90 * MINUTE),
        "new 5 минут, легко": replace(easy, duration=5 * MINUTE),
        "_new easy game, please_": easy,
        "new partida fácil sin prisa": replace(easy, pace=Pace.RELAXED),
        "new як у коробці по днях": replace(usual, preset=Preset.RULEBOOK, pace=Pace.DAYS),
        "new easy hard": "“easy” or “hard”",
        "new 5m 10m": "“5m” or “10m”",
        "new easy 5 bananas": "“5 bananas”",
        "new 2 weeks": "cannot be “2 weeks”",
    }
    solo = {
        "solo": (easy, False),
        "solo medium": (usual, False),
        "solo médium": (easy, False),
        "solo призрак средне": (usual, True),
        "solo 5m": "“5m”",
        "solo days": "“days”",
        "solo ghost psychic": "“psychic”",
    }
    ann = bench.person("Ann")
    in_group, in_private = Typist(ann), Typist(ann, private=True)
    assert wrong(in_group, new) == wrong(in_private, solo) == {}


def test_quiet_hours_and_zones(bench):
    read = Typist(bench.person("Ann"), private=True)

    def hours(line):
        got = read(f"settings quiet {line}")
        return got if isinstance(got, Refused) else tuple(end / 60 for end in got["quiet"])

    night = ["11-7", "11 - 7", "23 7", "11pm-7am", "11-7am", "11pm to 7", "from 11 to 7 please"]
    night += ["de 23 a 7", "с 11 вечера до 7 утра", "з 23 до 7", "2300-0700", "23:00–07:00"]
    quiet = dict.fromkeys(night, (23, 7)) | {
        "11:00-07:00": (11, 7),
        "11:00-10:00": (11, 10),
        "11am-7am": (11, 7),
        "10.30-7": (22.5, 7),
        "11:30-7:30": (23.5, 7.5),
        "12-7": (0, 7),
        "1-7": (1, 7),
        "20-9": (20, 9),
        "1-3pm": (13, 15),
        "9am-5": (9, 17),
        "9-22": (9, 22),
        "on": (22, 8),
        "7-7": "“7-7”",
        "22-25": "“22-25”",
        "22-8 9": "“22-8 9”",
    }
    assert wrong(hours, quiet) == {}

    cities = {
        "Europe/Kyiv": ["Київ", "Киев", "Kiev", "Kyiv please", "Харьков"],
        "Europe/London": ["Londres", "Лондон"],
        "America/La_Paz": ["La Paz", "la paz, por favor"],
        "America/New_York": ["Nueva York", "Нью-Йорк", "America/New_York"],
        "Asia/Kolkata": ["Калькутта"],
        "UTC-05:00": ["- 5", "UTC-5 please"],
    }
    zones = {f"settings zone {c}": {"zone": zone} for zone, row in cities.items() for c in row}
    assert wrong(read, zones | {"settings zone Madrid 2": "“Madrid 2”"}) == {}


def test_a_changed_setting_is_repeated(bench):
    ann = bench.person("Ann")
    for line, said in {
        "hourglass 1 day": "Over days · ⏳ 1 day to guess",
        "hourglass 3h live": "Live · ⏳ 3 h to guess",
        "pace sin prisa": "Relaxed · ⏳ 3 min to guess",
        "difficulty сложно": "Hard",
        "rules rulebook": "Rulebook",
        "weekends ні": "Stop at weekends",
        "deck builtin": "Built-in deck",
        "difficulty hard 5m": "“hard 5m”",
        "colour red": "“colour red”",
        "language uk": "Українська",
    }.items():
        assert said in ann.type(f"settings {line}")
    for line, said in {
        "quiet 11-7": "23:00–07:00",
        "quiet off": "No quiet hours",
        "zone Київ": "Europe/Kyiv",
        "reminders нет": "No reminders",
    }.items():
        assert said in ann.type(f"settings {line}", private=True)


def test_when_an_event_starts(bench):
    read = Typist(bench.person("Olga", zone="Europe/Madrid"))  # It is Monday, 13:00 there.

    def hours_and_minutes(line):
        plan = read(f"event {line}")
        if isinstance(plan, Refused):
            return plan
        return (plan.starts_at - bench.now) / HOUR, plan.length / MINUTE

    starts = {
        1: ["через час", "in an hour", "+ 60m"],
        1.5: ["in 1h30m", "in 1,5h", "en 90 minutos", "за 90 хвилин", "2.30pm", "14.30", "14:30"],
        2: ["at 15", "3 p.m.", "a las 15h", "в 15 часов", "в 3 часа дня", "о 15", "today 15:00"],
        20: ["mañana a las 9 de la mañana"],
        25: ["tomorrow 14:00", "2pm tomorrow", "завтра о 14"],
        98: ["friday 15:00", "on Fri at 3pm", "friday 15", "el viernes a las 15", "в пятницу в 15"],
        167: ["monday noon"],
    }
    starts[98] += ["у п'ятницю о 15:00", "пʼятниця 15:00"]
    plans = {line: (hours, 45) for hours, lines in starts.items() for line in lines} | {
        "in 1h for 1h30m": (1, 90),
        "14:30,50m": (1.5, 50),
        "friday 15:00 50": (98, 50),
        "friday": "“friday” at what time?",
        "today 9:00": "“today 9:00”",
        "in 5 weeks": "“in 5 weeks”",
        "14:00 15:00": "“14:00” or “15:00”",
        "in 1h tomorrow": "“in 1h” or “tomorrow”",
        "15:00 rulebook": "“rulebook”",
        "extend 10m": "“10m”",
        "join 3": "“3”",
        "start 45m": "“45m”",
    }
    assert wrong(hours_and_minutes, plans) == {}
