"""The organiser's file of attendance and results."""

import csv
import io

import pytest

from mysterium_adapters.adapter import Limits
from mysterium_adapters.delivery.sheets import as_csv
from mysterium_service.chat import text
from mysterium_service.chat.catalog import languages
from mysterium_service.chat.panel import MAX_TEXT, Sheet
from mysterium_service.people.person import Person
from mysterium_service.store import forgetting, people
from mysterium_service.teams.event import MOST_PEOPLE
from mysterium_service.words import NAME_LENGTH
from tests.chat.catalogs import messages, wordings
from tests.harness.memory import ACCOUNT
from tests.harness.party import find
from tests.teams.company import event_of, party_in, play, sign_up, threads

MISREAD = ["=1+1", "+7", "-Ann", "@SUM(A1)", "\tAnn", "\r=A1", " =A1", "＝A1", "＋x", "－x", "＠x"]
MISREAD += ["007", "００７", "1/2", "1e5", "(5)", "5%", "Mar 5", "TRUE", "ложь", "Vero", "#N/A"]
PLAIN = ["Ann", "Ann (2)", "Ann-Marie", "Їжак", "🌟 Bo", 'Di "D" Lee', "a,b;=c", "a\r\nb", "May"]


def read(data, separator=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator))


def by_name(message):
    headings, *rows = read(message.file[1])
    return {row[0].lstrip("'"): dict(zip(headings, row, strict=True)) for row in rows}


def finish(bench, olga):
    olga.type("event end")
    bench.wait(5)
    return olga.private()[-1]


@pytest.mark.parametrize("separator", ",;")
def test_names_stay_text(separator):
    known = {n: Person(n, "", name, 0) for n, name in enumerate(MISREAD + PLAIN)}
    sheet = Sheet("a.csv", separator, tuple((*text.person(n), 3) for n in known), ())
    data = as_csv(sheet, known, "en")

    expected = [f"'{name}" for name in MISREAD] + PLAIN
    assert read(data, separator) == [[name, "3"] for name in expected]
    assert data.startswith(f'\ufeff"\'=1+1"{separator}3\r\n'.encode())


def test_it_has_a_row_for_everyone_who_signed_up_or_came(bench):
    olga, crowd = sign_up(bench, 5, "weekly in 20m")
    *present, absent = crowd
    for person in present:
        person.type("event here")
    bench.wait(20 * 60 + 2)
    ghost = party_in(bench, threads(bench)[0]).ghost
    play(bench, [ghost, *present, *present])
    while not event_of(bench).tables[0].score.over:
        bench.wait(30)
        play(bench, present)
    bench.person("Late").type("event join")
    message = finish(bench, olga)

    rows = by_name(message)
    assert message.file[0] == "mysterium-2027-01-04.csv"
    assert "Signed up: 5. Played: 4." in message.text
    assert list(rows) == ["Late", "P0", "P1", "P2", "P3", "P4"]
    assert list(rows[absent.name].values())[1:8] == ["no", "yes", "no", "no", "", "no", ""]
    assert list(rows["Late"].values())[1:5] == ["no"] * 4
    theirs = rows[ghost.name]
    assert list(theirs.values())[1:8] == ["no", "yes", "yes", "yes", "1", "yes", "1"]
    assert (theirs["Honours"], theirs["Season points"]) == ("clearest ghost", "5")
    assert (theirs["Guesses"], theirs["Cards to find"]) == ("0", "12")
    assert int(theirs["Visions sent"]) >= int(theirs["Visions understood"]) >= 9
    for row in (rows[person.name] for person in present if person.name != ghost.name):
        assert (row["Ghost"], row["Guesses"], row["Right guesses"]) == ("no", "3", "3")


@pytest.mark.parametrize(
    ("locale", "chosen", "begins"),
    [
        ("en-US", None, '"Name","Guest"'),
        ("de-DE", "en", '"Name";"Guest"'),
        ("es-ES", None, '"Nombre";'),
        ("es-LA", "es", '"Nombre",'),
        ("en-US", "ru", '"Имя";'),
        ("xx-YY", None, '"Name",'),
    ],
)
def test_its_language_and_separator_are_the_organisers(bench, locale, chosen, begins):
    olga = bench.person("Olga", locale=locale)
    olga.type(f"settings language {chosen}" if chosen else "rules", private=True)
    for words in ("in 10m", "join", "start", "handover Olga"):
        bench.person("Bob").type(f"event {words}")

    assert finish(bench, olga).file[1].decode("utf-8-sig").startswith(begins)


def test_someone_who_is_forgotten_before_it_is_sent_is_not_named(bench, monkeypatch):
    olga, (ann, _) = sign_up(bench, 2)
    olga.type("event start")
    claim = bench.account.claim

    def forget_first(letter, editing):
        if not letter.panel.attachment:
            return claim(letter, editing)
        monkeypatch.undo()
        with bench.database.write() as db:
            forgetting.forget(db, people.find(db, ACCOUNT, ann.handle))
        return 1

    monkeypatch.setattr(bench.account, "claim", forget_first)
    assert list(by_name(finish(bench, olga))) == ["Someone", "P1"]


def test_an_account_that_knows_of_no_files_is_given_words(bench):
    bench.account.limits = Limits()
    olga, (ann, _) = sign_up(bench, 2)
    olga.type("event start")
    bench.wait(2)
    ann.type("status")
    message = finish(bench, olga)

    assert find(olga.private, "I may not send files here") == message
    assert message.text.endswith("Played: 1.\nDid not play: P1")
    assert bench.chats[olga.handle][-1].panel.attachment is None


@pytest.mark.parametrize("language", languages())
def test_those_words_fit_a_panel(language):
    parts = (messages(language)[f"sheet-{part}"] for part in ("no-files", "absent", "late"))
    words = "\n".join(max(wordings(part, lambda _: "100"), key=len) for part in parts)

    assert len(words) + MOST_PEOPLE * (NAME_LENGTH + len(", ")) <= MAX_TEXT
