"""A prepared statement gives what SQLAlchemy would, and fails as it would."""

import pytest
from sqlalchemy import bindparam, exc, select, text

from mysterium_service.store import places, schema
from mysterium_service.store.database import TRANSIENT
from mysterium_service.store.prepared import Prepared

AMONG = select(schema.places).where(schema.places.c.id.in_(bindparam("ids", expanding=True)))


def test_rows_are_the_same_for_lists_of_any_length(database):
    statement = AMONG.order_by(schema.places.c.id).limit(2)
    prepared = Prepared(statement)
    with database.write() as db:
        ids = [places.find_or_add(db, "a", name, name == "%s").id for name in ("%s", "?", "'")]
        for wanted in (ids, [], ids[1:], ids[:1], ids[:2]):
            ours, theirs = prepared.all(db, {"ids": wanted}), db.execute(statement, {"ids": wanted})
            assert repr([tuple(row) for row in ours]) == repr([tuple(row) for row in theirs])


def test_a_failure_is_sqlalchemys_and_does_not_repeat_what_was_sent(database):
    row = {"account": "a", "address": "b", "private": False, "title": "secret", "options": "{}"}
    add = Prepared(schema.places.insert().inline())
    with database.write() as db:
        add.run(db, row)

    with pytest.raises(exc.IntegrityError) as failure, database.write() as db:
        add.run(db, row)

    assert "secret" not in str(failure.value)


def test_a_jot_is_committed(database):
    row = {"account": "a", "address": "b", "private": False, "title": "", "options": "{}"}
    with database.jot() as db:
        Prepared(schema.places.insert().inline()).run(db, row)

    with database.read() as db:
        assert places.find(db, "a", "b")


def test_a_lost_connection_is_transient_and_is_not_used_again(database):
    if database.is_sqlite:
        pytest.skip("SQLite has no connection to lose")
    with database.read() as db, database.read() as other:
        pid = db.scalar(text("SELECT pg_backend_pid()"))
        other.execute(text("SELECT pg_terminate_backend(:pid, 5000)"), {"pid": pid})
        with pytest.raises(TRANSIENT, match="terminating connection"):
            Prepared(AMONG).all(db, {"ids": [1]})

    with database.read() as db, database.read() as other:
        assert [Prepared(AMONG).all(each, {"ids": [0]}) for each in (db, other)] == [[], []]
