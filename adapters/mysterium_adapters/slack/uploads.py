"""Pictures without a public URL: a private file, which the message that shows it then shares."""

import asyncio
import json
import logging

from cachetools import TTLCache
from slack_sdk.web.async_client import AsyncWebClient

from ..adapter import Image, RejectedError, TroubleError
from .api import Api, call, call_by_form
from .pacing import FILES, UPLOADS, Pacing

log = logging.getLogger(__name__)

_NAME = "dream.jpg"  # People can see it, so it gives nothing away.
_USUAL = 1.1  # seconds until Slack has processed a file
_SHORTEST = 0.06
_LOOKS = 7


class Uploads:
    def __init__(self, api: Api, client: AsyncWebClient, pacing: Pacing) -> None:
        self._api, self._client, self._pacing = api, client, pacing
        # By channel too, so that no file passes from a private chat to other eyes.
        self._files: TTLCache[tuple[str, str], str] = TTLCache(500, 3600)

    async def file(self, image: Image, channel: str) -> str:
        """The id of a file that is ready to post, or "" if the workspace takes none."""
        if (image.key, channel) not in self._files:
            try:
                self._files[image.key, channel] = await self._upload(await image.jpeg())
            except RejectedError as error:
                log.error("Slack takes no picture, so it is sent in words: %s", error)
                return ""
        return self._files[image.key, channel]

    def forget(self, image: Image, channel: str) -> None:
        self._files.pop((image.key, channel), None)

    async def _upload(self, jpeg: bytes) -> str:
        await self._pacing.room(UPLOADS)
        slot = await call_by_form(
            self._client, "files.getUploadURLExternal", filename=_NAME, length=str(len(jpeg))
        )
        file: str = slot["file_id"]
        await self._api.upload(slot["upload_url"], jpeg)
        files = json.dumps([{"id": file, "title": "Mysterium"}])
        await call_by_form(self._client, "files.completeUploadExternal", files=files)
        for look in range(_LOOKS):
            await asyncio.sleep(max(_USUAL / self._pacing.factor, _SHORTEST * 2**look))
            await self._pacing.room(FILES)
            if (await call(self._client.files_info(file=file)))["file"].get("mimetype"):
                return file
        raise TroubleError("a picture was never ready")
