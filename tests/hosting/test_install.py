"""The package works away from its checkout."""

import os
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import distributions
from pathlib import Path

import pytest
from packaging import tags
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import parse_wheel_filename

from tests.harness.party import find
from tests.harness.pythons import ALLOWED, NEWEST
from tests.harness.service import Service
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram
from tests.standins.web import Browsers

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(not shutil.which("uv"), reason="uv is not installed")


def uv(*arguments):
    subprocess.run(["uv", "--quiet", *map(str, arguments)], cwd=ROOT, check=True)


def locked():
    return tomllib.loads((ROOT / "uv.lock").read_text())["package"]


def test_every_python_that_is_allowed_is_one_that_the_dependencies_support():
    for package in distributions():
        supported = SpecifierSet(package.metadata.get("Requires-Python") or "")
        assert [python for python in ALLOWED if python not in supported] == [], package.name


@pytest.mark.parametrize(
    ("system", "machine", "platforms"),
    [
        ("darwin", "x86_64", list(tags.mac_platforms((13, 0), "x86_64"))),
        ("darwin", "arm64", list(tags.mac_platforms((14, 0), "arm64"))),
        *(
            (
                "linux",
                cpu,
                [f"manylinux_2_{glibc}_{cpu}" for glibc in range(5, 32)] + [f"manylinux1_{cpu}"],
            )
            for cpu in ("x86_64", "aarch64")
        ),
    ],
)
def test_the_first_command_needs_no_compiler(tmp_path, system, machine, platforms):
    pins = tmp_path / "pins.txt"
    uv("export", "--frozen", "--no-hashes", "--no-emit-project", "--no-annotate", "-o", pins)
    wanted = [Requirement(line) for line in pins.read_text().splitlines() if line[0] != "#"]
    wheels = {
        f"{package['name']}=={package['version']}": {
            tag
            for wheel in package.get("wheels", ())
            for tag in parse_wheel_filename(wheel["url"].rpartition("/")[2])[3]
        }
        for package in locked()
    }
    for python in ALLOWED:
        version = tuple(map(int, python.split(".")))
        here = {"sys_platform": system, "platform_machine": machine, "python_full_version": python}
        usable = {
            *tags.cpython_tags(version, [f"cp3{version[1]}"], platforms),
            *tags.compatible_tags(version, platforms=platforms),
        }
        needed = [
            f"{r.name}{r.specifier}" for r in wanted if not r.marker or r.marker.evaluate(here)
        ]
        assert [pin for pin in needed if not wheels[pin] & usable] == [], python


@pytest.mark.parametrize(("source", "python"), [("git", None), ("wheel", NEWEST)])
def test_up_plays_a_solo_game_from_an_install(tmp_path, source, python):
    # Outside CI the wheel is tried on this Python, if the newest is not installed.
    newest = python and (shutil.which(f"python{python}") or (os.environ.get("CI") and python))
    if source == "wheel":
        uv("build", "--wheel", "--out-dir", tmp_path)
        (package,) = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this is not a git checkout")
    venv, pins = tmp_path / "venv", tmp_path / "pins.txt"
    uv("export", "--frozen", "--no-hashes", "--no-emit-project", "--output-file", pins)
    uv("venv", "--python", newest or sys.executable, venv)
    uv("pip", "install", "--no-config", "--python", venv, "--constraint", pins, package)

    with (
        Telegram() as tg,
        Slack() as slack,
        Service(tmp_path, venv / "bin" / "mysterium") as service,
        Browsers(service.url) as web,
    ):
        # The SDKs are slow to import, and it is on a new Python that they might fail.
        service.start(MYSTERIUM_WEB=1, **(tg.env | slack.env if python else {}))
        for chat in (tg.group(), slack.channel()) if python else ():
            bob = chat.person("Bob")
            bob.type("new")
            assert find(bob.group, button="Join")
        ann = web.solo("Ann")
        ann.type("solo", private=True)
        assert find(ann.private, "a vision for").picture
        assert "Traceback" not in service.log
