"""What is stored is written by one library and read by another, so the two must agree."""

import json

import pytest
from pydantic import TypeAdapter

from mysterium_service.chat import panel
from mysterium_service.chat.panel import PANEL, Panel
from mysterium_service.chat.text import Span
from mysterium_service.dumping import as_json
from mysterium_service.store import games
from mysterium_service.tables.table import Claim, Table
from tests.chat.transcripts import an_event_of_ten, five_bet_and_steer, four_over_days, play

TABLE = TypeAdapter(Table)


@pytest.mark.parametrize("script", [five_bet_and_steer, four_over_days, an_event_of_ten])
def test_tables_and_panels_are_written_as_pydantic_writes_them(script, database, monkeypatch):
    tables, panels = [], []

    def noting(written):
        return lambda value: written.append((value, as_json(value))) or written[-1][1]

    monkeypatch.setattr(games, "as_json", noting(tables))
    monkeypatch.setattr(panel, "as_json", noting(panels))
    play(script, database)

    assert tables
    assert all(json.loads(TABLE.dump_json(table)) == json.loads(ours) for table, ours in tables)
    assert panels
    assert all(json.loads(PANEL.dump_json(each)) == json.loads(ours) for each, ours in panels)


def test_a_panels_digest_is_what_it_was_or_an_upgrade_would_edit_all_that_stand():
    standing = Panel((Span("plain", 'Ann’s "turn"\n🔷'), Span("time", value=1)), key="hour")

    assert standing.stored == PANEL.dump_json(standing)


def test_a_named_tuple_is_a_list_and_nothing_else_is_guessed_at():
    assert as_json((Claim(1, 2),)) == b"[[1,2]]"
    with pytest.raises(TypeError):
        as_json(b"bytes")
