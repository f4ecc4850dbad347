"""The numbers behind /metrics. No label holds anything about a person or a chat."""

from prometheus_client import Counter, Gauge, Histogram, generate_latest
from sqlalchemy import Connection

from mysterium_service.pipeline import presence
from mysterium_service.store import deadlines, games, journal, outbox

COMMANDS = Counter("mysterium_commands", "Commands received by this process", ["platform"])
REFUSED = Counter("mysterium_commands_refused", "Commands that a guard turned away", ["reason"])
DELIVERIES = Counter("mysterium_deliveries", "Attempts to post or edit", ["platform", "outcome"])
SENDING = Histogram("mysterium_delivery_seconds", "Time to draw and send a panel", ["platform"])
_GAMES = Gauge("mysterium_games", "Open games", ["phase"])
_QUEUE = Gauge("mysterium_queue_age_seconds", "Age of the oldest command not yet applied")
_OUTBOX = Gauge("mysterium_outbox_age_seconds", "Age of the oldest panel not yet delivered")
_LATE = Gauge("mysterium_timer_lateness_seconds", "How far the most overdue deadline is past")
_ASIDE = Gauge("mysterium_commands_set_aside", "Commands that failed for good")
_WORKERS = Gauge("mysterium_workers_alive", "Whether any worker has swept lately")


def platform(account: str) -> str:
    return account.partition(":")[0]


def report(db: Connection, now: float) -> bytes:
    """The body of /metrics, with the gauges read afresh."""
    _GAMES.clear()
    for phase, count in games.count_open(db).items():
        _GAMES.labels(phase).set(count)
    _QUEUE.set(now - (journal.oldest_pending(db) or now))
    _OUTBOX.set(now - (outbox.oldest_waiting(db, now) or now))
    _LATE.set(now - (deadlines.oldest_due(db, now, now - presence.STALE) or now))
    _ASIDE.set(journal.count_aside(db))
    _WORKERS.set(presence.workers_alive(db, now))
    return generate_latest()
