"""The adapters' process needs no worker to acknowledge."""

from tests.harness.party import find
from tests.harness.service import Service, free_port
from tests.standins.slack import Slack
from tests.standins.viewer import until


def test_requests_are_acknowledged_without_workers_and_applied_later(tmp_path, redis):
    settings = {"MYSTERIUM_REDIS_URL": redis.url, "MYSTERIUM_RATE_FACTOR": 1000}
    with Slack() as slack, Slack() as by_http, Service(tmp_path, **settings) as service:
        by_http.team = by_http.workspace("Other")
        by_http.team.grant()
        by_http.token = by_http.team.token
        service.start("serve", **slack.env)
        port = free_port()
        env = by_http.http_env(f"http://127.0.0.1:{port}/slack/events")
        service.start("serve", MYSTERIUM_PORT=port, **env)
        stand_ins = (slack, by_http)
        hosts = [each.team.channel().person("Ann") for each in stand_ins]
        for stand_in, ann in zip(stand_ins, hosts, strict=True):
            for command in ("new", "addbot", "event"):
                ann.type(command)
            until(ann.modal)
            ann.submit()
            ann.tap(ann.home(), "How to play", wait=False)
            until(lambda stand_in=stand_in: len(stand_in.ack_times + stand_in.unacked) == 6)
            assert not stand_in.unacked
            assert not ann.group()

        service.spawn("worker", "--processes", "1")
        for ann in hosts:
            assert find(ann.group, "Players: 2")
            assert find(ann.group, button="Sign up")
            assert until(ann.private)
