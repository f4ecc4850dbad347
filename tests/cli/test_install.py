"""The package works away from its checkout."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.harness.party import find
from tests.harness.service import Service
from tests.standins.web import Browsers

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(not shutil.which("uv"), reason="uv is not installed")


def uv(*arguments):
    subprocess.run(["uv", "--quiet", *map(str, arguments)], cwd=ROOT, check=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_up_plays_a_solo_game_from_an_install(tmp_path, source):
    if source == "wheel":
        uv("build", "--wheel", "--out-dir", tmp_path)
        (package,) = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this is not a git checkout")
    venv, pins = tmp_path / "venv", tmp_path / "pins.txt"
    uv("export", "--frozen", "--no-hashes", "--no-emit-project", "--output-file", pins)
    uv("venv", venv)
    uv("pip", "install", "--no-config", "--python", venv, "--constraint", pins, package)

    with Service(tmp_path, venv / "bin" / "mysterium", PYTHONDONTWRITEBYTECODE="") as service:
        service.start()
        with Browsers(service.url) as web:
            ann = web.solo("Ann")
            ann.type("solo", private=True)
            assert find(ann.private, "a vision for").picture
