"""A platform's limits apply when a panel is sent, and leave no mark on what is stored."""

import pytest

from mysterium_adapters.adapter import Limits
from mysterium_adapters.slack.account import SlackAccount
from mysterium_adapters.telegram.account import TelegramAccount
from mysterium_service.chat.buttons import MAX_BYTES
from mysterium_service.chat.panel import MAX_TEXT
from tests.harness.party import Party, find

NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus"]


@pytest.mark.parametrize(("most", "notified"), [(5, 5), (2, 2), (None, 6)])
def test_whoever_a_mention_would_not_notify_is_reminded_in_private(bench, most, notified):
    bench.account.limits = Limits(mentions=most)
    party = Party(map(bench.person, NAMES)).begin()
    party.send_visions()
    bench.wait(45)

    warning = find(party.ghost.group, "time is nearly up")
    reminded = [p.name for p in party.psychics if p.private()[-1].button("my move")]
    assert list(warning.pinged) == NAMES[1 : 1 + notified]
    assert reminded == NAMES[1 + notified :]
    assert bench.table().reminded == (1, 2, 3, 4, 5, 6)


@pytest.mark.parametrize("account", [TelegramAccount, SlackAccount])
def test_every_platform_has_room_for_any_panel_and_any_button(account):
    assert account.limits.text > MAX_TEXT
    assert account.limits.button_data >= MAX_BYTES
