"""The Pythons that the project says it runs on."""

import tomllib
from pathlib import Path

from packaging.specifiers import SpecifierSet

_PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]

ALLOWED = list(SpecifierSet(_PROJECT["requires-python"]).filter(f"3.{n}" for n in range(30)))
NEWEST = ALLOWED[-1]
