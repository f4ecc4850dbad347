"""No number, duration or option is dropped without a word.

Two generated lines differ in one such word, which may stand anywhere. If it had been dropped, both
would be read alike. And a word that nothing can use is always quoted in a refusal.
"""

from random import Random

from mysterium_service.chat.commands import TYPED, Verb
from tests.chat.typed import Refused, Typist
from tests.harness.party import Party

# No two of a kind mean the same, whatever the command.
KINDS = [
    ["1", "2", "3", "4"],
    ["1-3", "2-5", "4-6"],
    ["40m", ".75h", "1,5h", "1h10m", "50 минут", "2 horas", "55 хв", "1 day"],
    ["14:00", "3.30pm", "at 16", "in 7m", "tomorrow 9:00"],
    ["easy", "media", "сложно"],
    ["live", "sin prisa", "по днях"],
    ["standard", "rulebook"],
    ["blue", "verde"],
    ["off", "так"],
]
FILLER = ["please", "now", "por favor", "пожалуйста", "зараз"]
USELESS = ["7777", "7777q", "77 moons"]
# Lines that work. Each verb is also tried alone.
GROUP = ["new easy", "new 5m", "event 15:00", "event +1h", "event start", "event pause"]
GROUP += [f"settings {name}" for name in ("hourglass", "pace", "rules", "difficulty", "weekends")]
GROUP += ["settings hourglass 5m", "settings pace days", "settings weekends on"]
PRIVATE = ["solo", "solo ghost", "settings quiet 22-8", "settings zone Kyiv", "settings reminders"]
PRIVATE += ["practice 482", "practice ghost 482"]
GHOSTS = ["vision red", "vision red 7", "crow 7", "7 red"]
PSYCHICS = ["guess 5", "5", "agree blue", "doubt blue 2", "withdraw blue", "card place 5"]
PSYCHICS += ["skip red", "skip ghost"]
FINALE = ["culprit 1", "culprit red 5 6", "vote 1", "vote red"]
# Help is given whatever follows it. The others take their turn in the lines above.
APART = {Verb.HELP, Verb.SETTINGS, Verb.SOLO, Verb.CULPRIT, Verb.VOTE}


def faults(read, starts, chance, rounds=15):
    accepted = 0
    for start in starts:
        fixed = 2 if start.startswith(("settings", "event start", "event pause")) else 1
        for _ in range(rounds):
            words = start.split()
            for extra in chance.sample([*FILLER, *map(chance.choice, KINDS)], chance.randrange(2)):
                words.insert(chance.randint(fixed, len(words)), extra)
            at = chance.randint(fixed, len(words))
            tried = (*chance.sample(chance.choice(KINDS), 2), chance.choice(USELESS))
            lines = [" ".join([*words[:at], word, *words[at:]]) for word in tried]
            one, other, useless = map(read, lines)
            accepted += not isinstance(one, Refused)
            if one == other and not isinstance(one, Refused):
                yield f"“{lines[0]}” is read as “{lines[1]}”"
            is_sound = not isinstance(read(" ".join(words)), Refused)
            if not isinstance(useless, Refused):
                if 7 not in getattr(useless, "slots", ()):  # To a ghost, 77 is the 7th card twice.
                    yield f"“{lines[2]}” is accepted"
            elif is_sound and tried[2].split()[-1] not in useless:
                yield f"“{lines[2]}” is refused with: {useless}"
    assert accepted >= len(starts) // 4, "too few lines are understood to show anything"


def test_no_number_duration_or_option_is_dropped_without_a_word(bench):
    chance = Random(0)
    party = Party(bench.person(name) for name in ("Ann", "Bob", "Cy", "Di"))
    ann, bob, *_ = party.viewers
    found = [*faults(Typist(ann), GROUP, chance), *faults(Typist(ann, True), PRIVATE, chance)]
    party.begin()
    found += faults(Typist(ann, private=True), GHOSTS, chance)
    tasks = party.send_visions()
    party.guess(tasks[1])
    found += faults(Typist(bob), [*PSYCHICS, *PSYCHICS, *sorted(TYPED - APART)], chance, rounds=8)
    party.finish_hour(tasks)
    while party.hour < 3:
        party.play_hour()
    found += faults(Typist(ann, private=True), FINALE, chance)
    assert not found, "\n".join(found)
