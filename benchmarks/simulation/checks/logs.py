"""The service survives its own faults by logging them, so any that it logs is a breach."""

import asyncio
import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from mysterium_service.store.database import TRANSIENT

from ..faults import InjectedError
from ..trace import Trace


class Logs(logging.Handler):
    def __init__(self, trace: Trace) -> None:
        super().__init__(logging.ERROR)
        self._trace = trace

    @contextmanager
    def installed(self, loop: asyncio.AbstractEventLoop) -> Iterator[None]:
        loop.set_exception_handler(self._unhandled)
        with patch.object(logging.root, "handlers", [self]):
            yield

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and (error := record.exc_info[1]):
            self.raised(record.getMessage(), error)

    def raised(self, what: str, error: BaseException) -> None:
        if not _on_purpose(error):
            self._trace.fail(f"{what}:\n{''.join(traceback.format_exception(error))}")

    def _unhandled(self, _: object, context: dict[str, Any]) -> None:
        if error := context.get("exception"):
            self.raised(context["message"], error)


def _on_purpose(error: BaseException) -> bool:
    if isinstance(error, BaseExceptionGroup):
        return all(map(_on_purpose, error.exceptions))
    cause = getattr(error, "orig", None) if isinstance(error, TRANSIENT) else error
    return isinstance(cause, InjectedError | asyncio.CancelledError)
