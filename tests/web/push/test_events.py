"""What a team event's guest is told while their page is shut."""

from mysterium_adapters.web.visitors import ACCOUNT
from mysterium_service.store import leases
from tests.web.event.gathering import Gathering, Guest
from tests.web.push.conftest import Pushing


class PushingGathering(Pushing, Gathering):
    pass


def test_a_guest_is_reminded_unless_they_have_answered_and_called_to_their_table(
    pushing, bench, serve
):
    with bench.database.write() as db:  # Else the pages' server would race the bench to push.
        leases.hold(db, ACCOUNT, "bench", bench.now, until=2 * bench.now)
    at = pushing(bench, PushingGathering).open(serve, 2)
    kim, lee = Guest(at, "Kim"), Guest(at, "Lee")
    kims, lees = (at.device(guest) for guest in (kim, lee))

    def told(device):
        return [(push.notice["body"], push.notice["page"]) for push in device.pushes]

    bench.wait(21 * 60)
    lee.tap("here")
    at.send()
    assert (told(kims), told(lees)) == (
        [("The team event starts soon. Will you play?", at.page)],
        [],
    )

    at.send(after=9 * 60 + 5)
    assert told(lees) == [("Your table is ready. Come and play.", lee.news()["go"])]
