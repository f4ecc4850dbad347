"""The practice needs no game, over any adapter."""

import pytest

from tests.contract.test_every_adapter import platforms  # noqa: F401
from tests.harness.party import find


@pytest.mark.parametrize("platform", ["telegram", "slack", "web"])
def test_both_roles_are_practised_in_private(platforms, platform):  # noqa: F811
    ann = platforms[platform]("friends").person("Ann")
    ann.type("practice", private=True)
    vision = find(ann.private, "you are a psychic")
    ann.tap(vision, "2 ")
    ann.tap(find(ann.private, "Now a bet"), "👍")
    ann.tap(find(ann.private, "Your bet"), "Try being the ghost")
    ann.tap(find(ann.private, "you are the ghost"), "7")
    read = find(ann.private, "Psychics bet on", "Another go")

    assert vision.picture.startswith(b"\xff\xd8")
    assert read.picture.startswith(b"\xff\xd8")
    assert not [message for message in ann.group() if "Practice" in message.text]
