"""An upload's bytes, kept in a temporary file for as long as it is being read."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile, gettempdir
from typing import IO

from aiohttp import web

from mysterium_service.deck.limits import MB, PICTURE_BYTES, ZIP_BYTES
from mysterium_service.engine.refusal import Refusal
from mysterium_service.pace.calendar import HOUR

from .. import limits

log = logging.getLogger(__name__)

_PREFIX = "mysterium-upload-"
_ZIP = b"PK"
_CHUNK = 2**18


@asynccontextmanager
async def received(request: web.Request, name: str) -> AsyncIterator[Path]:
    await asyncio.to_thread(_clear_up)
    with ExitStack() as stack:
        try:
            file = stack.enter_context(NamedTemporaryFile(prefix=_PREFIX))
            async with asyncio.timeout(limits.UPLOAD_TIME):
                await _copy(request, name, file)
        except (TimeoutError, ConnectionError):
            raise Refusal("upload-stalled", file=name) from None
        except OSError as error:
            log.error("an upload cannot be kept in %s: %s", gettempdir(), error.strerror)
            raise Refusal("server-full") from None
        yield Path(file.name)


def _clear_up() -> None:
    """A process that is killed leaves its files behind."""
    for path in Path(gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if path.stat().st_mtime < time.time() - HOUR:
                path.unlink()


async def _copy(request: web.Request, name: str, file: IO[bytes]) -> None:
    start, size = b"", 0
    while True:
        most = ZIP_BYTES if _ZIP.startswith(start) else PICTURE_BYTES
        if max(size, request.content_length or 0) > most:
            sizes = {"picture": PICTURE_BYTES // MB, "zip": ZIP_BYTES // MB}
            raise Refusal("upload-too-large", file=name, **sizes)
        async with asyncio.timeout(limits.UPLOAD_SILENCE):
            chunk = await request.content.read(_CHUNK)
        if not chunk:
            return await asyncio.to_thread(file.flush)
        start, size = (start + chunk[:2])[:2], size + len(chunk)
        await asyncio.to_thread(file.write, chunk)
