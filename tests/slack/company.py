import hashlib
import hmac
import time

from mysterium_service.store import events, places
from tests.harness.party import Party
from tests.standins.slack import Slack

NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus"]


def party(channel, players):
    return Party(channel.person(name) for name in NAMES[:players])


def planned(slack, service, channel):
    with service.database() as database, database.read() as db:
        place = places.find(db, f"slack:{slack.team.id}", channel.id)
        return place and events.open_at(db, place.id)


def signed(body, secret=Slack.signing_secret, age=0):
    at = str(int(time.time()) - age)
    digest = hmac.new(secret.encode(), f"v0:{at}:{body}".encode(), hashlib.sha256).hexdigest()
    return {"X-Slack-Request-Timestamp": at, "X-Slack-Signature": f"v0={digest}"}


def errors(slack):
    return [refusal[2].partition(":")[0] for refusal in slack.refusals]
