"""A worker whose process dies on `addbot`."""

import os
import signal

from mysterium_cli.running import worker
from mysterium_service.chat.commands import Verb
from mysterium_service.pipeline.requests import HANDLERS

HANDLERS[Verb.ADDBOT] = lambda _: os.kill(os.getpid(), signal.SIGKILL)

if __name__ == "__main__":
    worker(processes=1)
