"""Counts commits across processes, as the length of a file. Run, it is `mysterium` that counts."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Engine, event

_FILE = "commits"


@contextmanager
def noted_in(folder: Path) -> Iterator[None]:
    with (folder / _FILE).open("ab", buffering=0) as file:

        def note(_: object) -> None:
            file.write(b".")

        event.listen(Engine, "commit", note)
        try:
            yield
        finally:
            event.remove(Engine, "commit", note)


def count(folder: Path) -> int:
    return (folder / _FILE).stat().st_size


if __name__ == "__main__":
    from mysterium_cli.main import main

    with noted_in(Path.cwd()):
        main()
