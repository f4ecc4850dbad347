"""Starts `mysterium` from a process that has done its imports, which take 2 to 8 s each time.

It is still a process of its own, with its own settings, folder, output, signals and children.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile

_CONTEXT = multiprocessing.get_context("forkserver")
_IMPORTS = [
    "pytest",  # A child runs its parent's main module.
    "mysterium_cli.main",
    "mysterium_cli.platforms",
    "mysterium_workers.app",
    "mysterium_adapters.web.adapter",
    "mysterium_adapters.slack.adapter",
]


class Forked:
    """As much of a `Popen` as the tests use."""

    def __init__(self, command, env, folder, out, err):
        slowest = "tests.standins.telegram" in sys.modules
        _CONTEXT.set_forkserver_preload(
            _IMPORTS + ["mysterium_adapters.telegram.adapter"] * slowest
        )
        self.args = command
        self._process = _CONTEXT.Process(target=_main, args=(command, env, folder, out, err))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    returncode = property(poll)

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, sign):
        if self.poll() is None:
            os.kill(self.pid, sign)

    def kill(self):
        self._process.kill()


def _main(command, env, folder, out, err):
    from mysterium_cli.main import main

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    sys.argv, tempfile.tempdir = command, None
    for stream, file in ((sys.stdout, out), (sys.stderr, err)):
        with file.open("a") as opened:
            os.dup2(opened.fileno(), stream.fileno())
    main()
