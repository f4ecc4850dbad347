"""The yardstick: a Celery task that inserts a row, then locks and rewrites 8 KB."""

import os
from functools import cache
from typing import Any

from celery import Celery, shared_task
from redis import Redis
from sqlalchemy import Column, Integer, MetaData, Table, Text, select

from mysterium_service.pipeline.protocol import celery_settings
from mysterium_service.store.database import Database

TASK, DONE, ROWS = "bare", "bare.done", 200

metadata = MetaData()
log, states = (
    Table(name, metadata, Column("id", Integer, primary_key=True), Column("body", Text))
    for name in ("bare_log", "bare_states")
)


def application(redis_url: str) -> "Celery[Any]":
    settings = {"task_default_queue": TASK, "worker_prefetch_multiplier": 0}
    return Celery(set_as_current=False, changes=celery_settings(redis_url) | settings)


def prepare(database: Database) -> None:
    with database.write() as db:
        metadata.create_all(db)
        db.execute(states.insert(), [{"id": row, "body": "x" * 8192} for row in range(ROWS)])


@cache
def _connect() -> tuple[Database, Redis]:
    redis = Redis.from_url(os.environ["MYSTERIUM_REDIS_URL"])
    return Database(os.environ["MYSTERIUM_DATABASE_URL"]), redis


@shared_task(name=TASK)
def bare(row: int) -> None:
    database, redis = _connect()
    with database.write() as db:
        db.execute(log.insert(), {"body": "a command"})
        mine = states.c.id == row
        db.execute(select(states.c.body).where(mine).with_for_update()).one()
        db.execute(states.update().where(mine), {"body": os.urandom(4096).hex()})
    redis.publish(DONE, row)


def main() -> None:
    from mysterium_workers.app import run

    database, _ = _connect()
    run(application(os.environ["MYSTERIUM_REDIS_URL"]), 1 if database.is_sqlite else 2)


if __name__ == "__main__":
    main()
