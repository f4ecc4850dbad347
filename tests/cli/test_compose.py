"""The Compose file's own commands and settings, as plain processes: two adapters, two workers."""

import subprocess
import sys
from pathlib import Path

import yaml

from tests.harness.party import Party
from tests.harness.service import Service, free_port
from tests.standins.telegram import Telegram
from tests.standins.viewer import until

SERVICES = yaml.safe_load((Path(__file__).parents[2] / "docker-compose.yml").read_text())[
    "services"
]


def healthy(service, name):
    kind, *words = SERVICES[name]["healthcheck"]["test"]
    words = [word.replace("$$", "$").replace("8080", str(service.port)) for word in words]
    command = ["sh", "-c", *words] if kind == "CMD-SHELL" else [sys.executable, *words[1:]]
    return subprocess.run(command, env=service.env, capture_output=True).returncode == 0


def test_a_game_outlives_one_of_each(tmp_path, postgres, redis):
    here = {
        "MYSTERIUM_DATABASE_URL": postgres.new_database(),
        "MYSTERIUM_REDIS_URL": redis.url,
        "MYSTERIUM_HOST": "127.0.0.1",
        "MYSTERIUM_DATA_DIR": tmp_path,
        "MYSTERIUM_RATE_FACTOR": 1000,
    }
    settings = SERVICES["adapters"]["environment"] | here
    del settings["MYSTERIUM_PORT"]
    with Telegram() as tg, Service(tmp_path, **settings, **tg.env) as service:
        assert service.run(*SERVICES["migrate"]["command"]).returncode == 0
        assert not healthy(service, "workers")
        assert not healthy(service, "adapters")
        workers = [service.spawn(*SERVICES["workers"]["command"]) for _ in range(2)]
        first = service.start(*SERVICES["adapters"]["command"], MYSTERIUM_PORT=free_port())
        group = tg.group()
        friends = Party(group.person(name) for name in ("Ann", "Bob", "Cy", "Di")).begin("1h")
        service.start(*SERVICES["adapters"]["command"])
        friends.play_hour()

        service.kill(first, workers[0])  # The first adapter holds the bot.
        tg.answer_window = 60

        assert "You win!" in friends.win().text
        until(lambda: healthy(service, "adapters") and healthy(service, "workers"))
        assert not [refusal for refusal in tg.refusals if refusal[1] == 409]
