"""Whole events on the simulated clock, with Slack's limits on."""

import csv

import pytest

from mysterium_service.store import people
from mysterium_service.teams.planning import STAGGER
from mysterium_service.words import NAME_LENGTH
from tests.slack.colleagues import is_briefing, play, thread_of
from tests.slack.office import SITE, newest

MINUTE = 60


def crowd(office, size, name="P"):
    return [office.person(f"{name}{number:02}") for number in range(size)]


def start_now(office, olga):
    office.tap(olga, newest(olga.group, button="Start now"), "Start now")
    return office.event().starts_at


def first_vision(office, heading):
    """When its picture could be seen in the table's thread."""
    visions = (each for each in office.channel.messages(heading.id) if "a vision for" in each.text)
    return office.posted_at(next(each for each in visions if each.picture))


def briefings(person):
    return list(filter(is_briefing, person.private()))


def check_links(office, persons):
    """Each briefing leads to the thread of the table that it names."""
    headings = office.headings()
    for briefing in (each for person in persons for each in briefings(person)):
        (heading,) = (each for each in headings if each.id == thread_of(briefing))
        table = heading.text.partition(":")[0].lower()
        assert f"You are at {table}," in briefing.text


def test_thirty_people_with_a_fifth_absent_an_absent_ghost_and_four_latecomers(office):
    signed, late = crowd(office, 30), crowd(office, 4, "Late")
    olga = office.sign_up(signed, "in 17m 30m")
    start, end = office.event().starts_at, office.event().ends_at
    office.wait(start - 9 * MINUTE - office.now())
    for person in signed[5:]:
        assert "on the list" in office.tap(person, newest(person.private, "Will you"), "I’m here")
    office.wait(start + 0.5 - office.now())
    with office.database.read() as db:  # The worst case: it is that of the last table to open.
        ghost = people.by_id(db, office.event().tables[-1].people[0])
    present = [person for person in signed[5:] if person.id != ghost.handle]

    play(office, present, until=start + MINUTE)
    came = office.now()
    for person in late:
        person.tap(newest(person.group, button="Find me a seat"), "Find me a seat", wait=False)
    play(office, present + late, until=start + 8 * MINUTE)
    # One table pauses and walks away, so it has only the event's end to stop it.
    office.type(olga, "event table 1 pause")
    gone = office.headings()[0].pinged
    play(office, [each for each in present + late if each.name not in gone], until=end + 20)

    *dealt, latecomers = headings = office.headings()
    waits = [first_vision(office, heading) - start for heading in dealt]
    waits.append(first_vision(office, latecomers) - came)
    closed = office.posted_at(newest(olga.group, "The results")) - end
    print(f"First visions after {[round(each) for each in waits]} s; results {closed:.0f} s late")
    assert len(waits) == 7
    assert max(waits) <= 3 * MINUTE
    assert 0 <= closed < 20
    assert not office.slack.refusals
    assert newest(olga.in_thread(dealt[0].id).group, "Here are your answers")

    assert all(map(briefings, signed + late))
    check_links(office, signed + late)
    assert sorted(office.channel.threads()) == [heading.id for heading in headings]
    assert not any("Olga" in post.shown.pinged for post in office.slack.posts.values())
    ((_, data),) = (message.file for message in olga.private() if message.file)
    rows = list(csv.DictReader(data.decode("utf-8-sig").splitlines()))
    played = {row["Name"].lstrip("'") for row in rows if row["Played"] == "yes"}
    assert (len(rows), played) == (34, {person.name for person in present + late})


def test_a_latecomer_and_a_table_that_plays_again_are_shown_the_way(office):
    ann, bob, cy, _ = seated = crowd(office, 4)
    olga, late = office.sign_up(seated), office.person("Late")
    start = start_now(office, olga)
    play(office, [ann, bob, cy], until=start + 7 * MINUTE)
    assert "table 1" in office.tap(late, newest(late.group, button="Find me"), "Find me a seat")
    (heading,) = office.headings()
    assert [thread_of(each) for each in briefings(late)] == [heading.id]

    office.type(olga, "event table 1 end")
    office.wait(10)
    office.tap(ann, newest(ann.in_thread(heading.id).group, button="Play again"), "Play again")
    office.wait(10)
    assert [thread_of(each) for each in briefings(bob)] == [heading.id] * 2
    assert office.headings() == [heading]
    assert not office.slack.refusals


def test_a_briefing_over_days_leads_to_its_thread_and_comes_before_the_first_move(office):
    persons = crowd(office, 8)
    start_now(office, office.sign_up(persons, "in 20m 5d"))
    office.wait(30)

    assert all(map(briefings, persons))
    (ghost, _) = (person for person in persons if "Your screen" in person.private()[-1].text)
    assert is_briefing(ghost.private()[-2])
    check_links(office, persons)


@pytest.mark.parametrize(("error", "within"), [("is_archived", 5), ("internal_error", 35)])
def test_a_briefing_does_not_wait_for_ever_for_a_thread(office, error, within):
    persons = crowd(office, 8)
    start = start_now(office, office.sign_up(persons))
    office.channel.chat.barred = error
    office.wait(start + STAGGER + within - office.now())

    assert len(office.headings()) == 1
    assert [len(briefings(person)) for person in persons] == [1] * 8


def test_the_buttons_of_a_series_and_of_the_shared_screen(office):
    olga = office.sign_up([], "weekly in 2h")
    sign_up = newest(olga.group, button="Series…")
    office.tap(olga, sign_up, "Screen to share")
    assert olga.ephemerals()[-1].links[0].startswith(f"{SITE}/e/")

    office.tap(olga, sign_up, "Series…")
    menu = newest(olga.group, button="Stop the series")
    office.tap(olga, menu, "Skip Jan 11")
    assert newest(olga.group, "Jan 11 is skipped")
    office.tap(olga, menu, "Standings")
    assert newest(olga.group, "has had no date yet")
    assert "Only you see" in office.tap(olga, menu, "Stop the series")
    office.tap(olga, olga.ephemerals()[-1], "Yes, stop it")
    assert newest(olga.group, "has been stopped")
    assert not office.slack.refusals


def test_a_hundred_people_with_long_names_fit_every_panel(office):
    persons = crowd(office, 100, "R&D ".ljust(NAME_LENGTH - 2, "Щ"))
    olga = office.sign_up(persons, "weekly in 20m")
    start_now(office, olga)
    office.wait(MINUTE + 10)
    office.tap(olga, newest(olga.group, button="Tables…"), "Tables…")
    for person in persons:
        person.type("status", private=True)
    office.wait(10)
    office.type(olga, "event end")
    office.wait(2 * MINUTE)
    office.type(olga, "event season")

    shown = " ".join(message.text for message in olga.group()).partition("The results")[2]
    assert all(person.name in shown for person in persons)
    assert newest(olga.private, button="Table 20")
    assert newest(olga.private, "Signed up: 100. Played: 100").file
    check_links(office, persons)
    assert not office.slack.refusals
