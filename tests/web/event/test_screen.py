"""The screen that is shared on a call."""

import json
from dataclasses import replace

from mysterium_adapters.web import limits
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.pipeline import event_pages
from mysterium_service.store import events, games
from tests.teams.company import party_in, play, tables_of, threads


def test_it_follows_an_event_from_the_sign_up_to_the_podium(gather, bench):
    at = gather(8)
    at.crowd[0].type("event here")
    assert "Signed up: 8 P0 is here P1 P2" in at.shown()[0]

    at.olga.type("event start")
    assert "Table 2 About to begin" in at.shown()[2]
    bench.wait(60)
    quick, absent = (party_in(bench, thread).viewers for thread in threads(bench))
    assert f"Table 1 Hour 1 of 7 Cards found: 0 of 9 0/9 ghost {quick[0].name}" in at.shown()[1]

    while tables_of(bench)[0].game.hour == 1:
        play(bench, quick)
    assert "Hour 2 of 7 Cards found: 3 of 9" in at.shown()[1]
    at.olga.type("event pause")
    assert ["paused" in part.lower() for part in at.shown()] == [True] * 3
    at.olga.type("event resume")
    while tables_of(bench)[0].game.phase != "vote":
        play(bench, quick[1:])
        play(bench, quick[:1])
    assert "In the finale" in at.shown()[1]
    at.finish(quick)
    assert "Solved in hour 3" in at.shown()[1]
    quick[0].type("again")
    assert "Playing again Cards found: 0 of 9 0/9 Best: solved in hour 3" in at.shown()[1]

    at.end()
    _, first, second = at.shown()
    assert first.startswith("A medal, for place 1 Table 1 Solved in hour 3")
    assert second.startswith("Place 2 Table 2 Nobody played")
    assert all(each.name in first for each in quick)
    assert all(each.name in second for each in absent)
    assert f"The clearest ghost {quick[0].name} Visions understood: 9 of 9" in second


def test_it_speaks_the_events_language_and_says_when_that_is_called_off(gather, bench):
    bench.person("Olga").type("settings language ru")
    at = gather(0)
    at.end()

    page = at.get(at.screen, **{"Accept-Language": "es"}).body.decode()
    assert ('<html lang="ru">' in page, "Турнир отменён" in page) == (True, True)


def test_a_twin_with_other_secrets_looks_the_same_and_no_card_or_key_is_sent(gather, bench):
    at = gather(4)
    at.start()
    party = party_in(bench, threads(bench)[0])
    play(bench, party.viewers[:2])
    sent = at.get(at.screen).body.decode()

    event, (table,) = at.event, tables_of(bench)
    solutions = dict(
        zip(table.game.solutions, reversed(table.game.solutions.values()), strict=True)
    )
    game = replace(table.game, solutions=solutions, hand=table.game.hand[::-1])
    pool = {kind: cards[::-1] for kind, cards in event.pool.items()}
    with bench.database.write() as db:
        games.amend(db, replace(table, game=game, revision=table.revision + 5))
        events.save(db, replace(event, pool=pool, invitation="another"), bench.now)

    assert at.get(at.screen).body.decode() == sent
    told = json.loads(at.get(f"{at.screen}/news").body)["html"]
    secrets = event.invitation, event.screen, table.id, *builtin_deck().cards
    assert [secret for secret in secrets if secret in told] == []
    assert event.invitation not in sent


def test_a_wrong_key_is_answered_like_no_event_and_so_is_a_chat_not_allowed(gather, serve):
    at = gather(1)
    wrong = [
        at.screen[:-1],
        f"{at.screen}é",
        at.link.replace("guest", "screen"),
        "/e/no/screen/None",
    ]
    for tail in ("", "/news"):
        answers = {(answer.status, answer.body) for answer in (at.get(p + tail) for p in wrong)}
        assert [status for status, _ in answers] == [404]

    assert "frame-ancestors 'none'" in at.get(at.screen).headers["Content-Security-Policy"]
    strict = serve(public_url="https://dreams.test", allowed_chats="another")
    for web in (strict, serve()):
        assert [web.request("GET", path).status for path in (at.screen, at.link)] == [404, 404]


def test_viewers_share_one_reading_are_sent_only_changes_and_have_a_limit(gather, monkeypatch):
    at, readings, read = gather(1), [], event_pages.screen
    monkeypatch.setattr(event_pages, "screen", lambda *facts: readings.append(1) or read(*facts))
    monkeypatch.setattr(limits, "LOOKS", (22, 60))
    asking = f"{at.screen}/news?seen={json.loads(at.get(f'{at.screen}/news').body)['version']}"

    answers = [json.loads(at.web.request("GET", asking).body) for _ in range(20)]
    assert (len(readings), ["html" in answer for answer in answers]) == (1, [False] * 20)
    at.olga.type("event join")
    assert "Olga" in json.loads(at.get(asking).body)["html"]
    assert at.get(asking).status == 429
