"""Runs `mysterium` as a host would: real processes, with their settings in the environment."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import urllib.request
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from textwrap import dedent

import psutil
import pytest

from mysterium_service.store.database import Database, sqlite_url
from tests.harness.forking import Forked
from tests.standins.viewer import until

MYSTERIUM = str(Path(sys.executable).with_name("mysterium"))
_READ_ON_IMPORT = ("PYTHONPATH", "SSL_CERT_FILE")


def program(name):
    """Its path. Without it the test is skipped, except in CI, which installs them all."""
    found = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Service:
    """Stops whatever it started when its `with` block ends."""

    forks = False  # The tests do, to save importing. What is measured starts as a host starts it.

    def __init__(self, folder, program=MYSTERIUM, **env):
        self.folder, self.program, self.port = Path(folder), program, free_port()
        ours = ("MYSTERIUM_", "TELEGRAM_", "SLACK_", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY")
        self.env = {k: v for k, v in os.environ.items() if not k.upper().startswith(ours)}
        self.env |= {
            "MYSTERIUM_DATA_DIR": str(self.folder / "data"),
            "MYSTERIUM_PORT": str(self.port),
            "PYTHONDONTWRITEBYTECODE": "",  # Else each process would compile the source again.
        }
        self.env |= {name: str(value) for name, value in env.items() if value is not None}
        self.url = f"http://127.0.0.1:{self.port}"
        self.processes = []
        self._log = self.folder / "service.log"

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self.kill()
        if failure:
            print(self.log[-6000:])

    @property
    def log(self):
        return self._log.read_text() if self._log.exists() else ""

    def customise(self, source):
        """Run this Python first in every process, to stand in for another kind of machine."""
        (self.folder / "sitecustomize.py").write_text(dedent(source))
        self.env["PYTHONPATH"] = str(self.folder)

    def spawn(self, *arguments, program=None, **env):
        process = self._launch([program or self.program, *arguments], env, self._log, self._log)
        self.processes.append(process)
        return process

    def _launch(self, command, settings, out, err):
        env = self.env | {name: str(value) for name, value in settings.items()}
        plain = all(env.get(name) == os.environ.get(name) for name in _READ_ON_IMPORT)
        with out.open("a") as stdout, err.open("a") as stderr:
            if self.forks and plain and command[0] == MYSTERIUM:
                return Forked(command, env, self.folder, out, err)
            return subprocess.Popen(command, env=env, cwd=self.folder, stdout=stdout, stderr=stderr)

    def start(self, command="up", **env):
        """Returns once it has said where to play."""
        said = self.log.count("Mysterium is running")
        process = self.spawn(command, **env)
        until(
            lambda: self.log.count("Mysterium is running") > said or process.poll() is not None, 180
        )
        assert process.poll() is None, self.log
        return process

    def stop(self, process=None, sign=signal.SIGTERM):
        """Returns the exit status."""
        process = process or self.processes[-1]
        process.send_signal(sign)
        return process.wait(30)

    def kill(self, *processes):
        """kill -9 of these, or of everything, children included."""
        for process in processes or list(self.processes):
            for member in family(process):
                with suppress(psutil.NoSuchProcess):
                    member.kill()
            process.wait()
            self.processes.remove(process)

    def freeze(self, *processes):
        """Suspend these and their children until the result is closed."""
        thaw = ExitStack()
        for member in (member for process in processes for member in family(process)):
            with suppress(psutil.NoSuchProcess):
                member.suspend()
                thaw.callback(member.resume)
        return thaw

    def run(self, *arguments, **env):
        command = [self.program, *map(str, arguments)]
        with tempfile.TemporaryDirectory() as folder:
            out, err = Path(folder, "out"), Path(folder, "err")
            process = self._launch(command, env, out, err)
            try:
                status = process.wait(120)
            finally:
                process.kill()
            return subprocess.CompletedProcess(command, status, out.read_text(), err.read_text())

    def games(self):
        return json.loads(self.run("games", "--json").stdout)

    def record(self, game=None):
        return json.loads(self.run("export", game or self.games()[-1]["id"]).stdout)

    def get(self, path, **headers):
        """The status and the body; status 0 if nothing listens."""
        try:
            with urllib.request.urlopen(
                urllib.request.Request(self.url + path, None, headers)
            ) as r:
                return r.status, r.read().decode()
        except urllib.error.HTTPError as error:
            with error:
                return error.code, error.read().decode()
        except OSError:
            return 0, ""

    @contextmanager
    def database(self):
        default = sqlite_url(Path(self.env["MYSTERIUM_DATA_DIR"], "mysterium.db"))
        with closing(Database(self.env.get("MYSTERIUM_DATABASE_URL", default))) as database:
            yield database


def family(process):
    if process.poll() is not None:
        return []
    parent = psutil.Process(process.pid)
    return [parent, *parent.children(recursive=True)]


def one_line(result):
    """What a command that failed has said."""
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    return result.stderr


def gone(processes):
    def ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return until(lambda: all(map(ended, processes)))
