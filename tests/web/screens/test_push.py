"""A game over days on two devices. A stand-in decrypts its pushes, and Chromium shows them."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.harness.service import Service
from tests.standins.push import PushService
from tests.standins.viewer import until
from tests.web.push.test_alerts import ENDING, MOVE
from tests.web.screens import playing
from tests.web.screens.phone import SMALL_PHONE, Phone

ZONE = "Asia/Tokyo"
_SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({title, body, tag, silent}) => [title, body, tag, Boolean(silent)])"""
_NOTE_THE_NEXT = """() => {
    self.hasShown = false;
    registration.showNotification = async (...given) => {
        delete registration.showNotification;
        await registration.showNotification(...given);
        self.hasShown = true;
    };
}"""


@pytest.fixture(scope="module")
def push_service():
    with PushService() as service:
        yield service
    assert service.refusals == []


@pytest.fixture(scope="module")
def chromium():
    """The headless shell shows no notifications."""
    return shutil.which("chromium")


@pytest.fixture(scope="module")
def running(tmp_path_factory, push_service):
    settings = {"MYSTERIUM_RATE_FACTOR": 1000, "MYSTERIUM_PUSH_STAND_IN": push_service.url}
    with Service(tmp_path_factory.mktemp("push"), **settings) as service:
        service.start()
        yield service


class Notified(Phone):
    """Its person allows notifications when asked."""

    def __init__(self, browser, name, push_service, **options):
        super().__init__(browser, name, permissions=["notifications"], **options)
        self.subscriptions, self._push_service, self._registration = [], push_service, None
        self.context.expose_function("subscribeAtStandIn", self._subscribe)
        self.context.add_init_script(path=Path(__file__).with_name("push_manager.js"))
        self._tools = self.context.new_cdp_session(self.page)
        self._tools.on("ServiceWorker.workerRegistrationUpdated", self._registered)
        self._tools.send("ServiceWorker.enable")

    def turn_on(self):
        expect(self("#sheet")).to_contain_text("off for this device")
        expect(self.button("[Rr]eminders")).to_have_count(0)
        self.tap("Turn on")
        expect(self("#sheet")).to_contain_text("on for this device")

    def receive(self, body):
        """Waits for that push, hands it to the worker, and returns all that is then shown."""
        pushes = self.subscriptions[-1].pushes
        push = until(lambda: next((p for p in pushes if p.notice["body"] == body), None))
        pushes.clear()
        message = {"registrationId": self._registration, "data": push.text}
        origin = self.page.evaluate("location.origin")
        (worker,) = self.context.service_workers
        worker.evaluate(_NOTE_THE_NEXT)
        self._tools.send("ServiceWorker.deliverPushMessage", message | {"origin": origin})
        # Chromium forgets a notification if its list is read while that is being shown.
        until(lambda: worker.evaluate("self.hasShown"))
        return until(lambda: (shown := self.shown()) and shown[-1][1] == body and shown)

    def come_back(self, url):
        """Which closes that table's notification."""
        assert self.shown()
        self.page.goto(url)
        until(lambda: self.shown() == [])

    def shown(self):
        return self.page.evaluate(_SHOWN)

    def _subscribe(self, key):
        self.subscriptions.append(self._push_service.subscribe(key))
        return self.subscriptions[-1].subscription

    def _registered(self, event):
        for registration in event["registrations"]:
            self._registration = registration["registrationId"]


def test_a_game_over_days_follows_its_player_across_two_devices(phone, service, push_service):
    ann = phone("Ann").enter(service.url, "new")
    first = phone("Bob", Notified, push_service=push_service, size=SMALL_PHONE, timezone_id=ZONE)
    second = phone("Bob", Notified, push_service=push_service)
    room = ann.page.url
    title, path = playing.view_of(ann)["title"], room.removeprefix(service.url)
    ann.tap("^Over days")
    ann.tap(ann("#sheet .closes"))

    first.enter(room).turn_on()
    expect(first("#sheet")).to_contain_text(f"Time zone: {ZONE}")
    expect(first.button("22:00")).to_be_visible()
    first.tap("No reminders")
    expect(first.button("No reminders")).to_have_attribute("aria-pressed", "true")
    first.layout()
    first.audit()
    first.tap("Got it")
    first.tap("Be the ghost")
    first.menu("Devices", "Add a device")
    second.page.goto(f"{service.url}/code")
    second("#typed").fill(first("#sheet .code").inner_text())
    second.tap(second("#code button"))
    second.turn_on()
    expect(second.button("No reminders")).to_have_attribute("aria-pressed", "true")
    for device in (first, second):
        device.page.goto(service.url)

    for name in ("^Begin", ann("#sheet").get_by_role("button", name="Got it")):
        ann.tap(name)
    for hour, device in enumerate((first, second, first)):
        for each in (first, second):
            assert each.receive(MOVE) == [[title, MOVE, path, False]]
        device.come_back(room)
        if hour == 0:
            device.tap(device("#sheet").get_by_role("button", name="Got it"))
        playing.skip_answers(device, hour)
        targets = playing.send_visions(device)
        device.page.goto(service.url)
        if hour == 2:
            second.subscriptions[0].answer(410)
        playing.guess(ann, targets)
        playing.skip_answers(ann, hour + 1)

    # Its push service has dropped the second, which finds out when it next opens the board.
    first.receive(MOVE)
    until(lambda: _subscriptions(service) == 1)
    second.come_back(room)
    assert (len(second.subscriptions), _subscriptions(service)) == (2, 2)
    playing.skip_answers(second, 3)
    playing.name_culprit(second)
    playing.vote(ann)

    assert first.receive(ENDING) == [[title, ENDING, path, False]]
    assert second.receive(ENDING) == [[title, ENDING, path, True]]  # Its board is in sight.
    second.menu("Notifications", "Turn off")
    until(lambda: (second.shown(), _subscriptions(service)) == ([], 1))
    assert "token=" not in service.log


def _subscriptions(service):
    with service.database() as database, database.read() as db:
        return db.exec_driver_sql("SELECT count(*) FROM web_subscriptions").scalar()
