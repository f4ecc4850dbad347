"""Files without a public URL. A picture is private, until the message that shows it shares it."""

import asyncio
import json
import logging

from cachetools import TTLCache
from slack_sdk.web.async_client import AsyncWebClient

from ..adapter import Image, RejectedError, TroubleError
from .addresses import Ref
from .api import Api, call, call_by_form
from .pacing import DIRECTS, FILES, UPLOADS, Pacing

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
        self._unconfirmed: TTLCache[tuple[str, str, int], str] = TTLCache(100, 3600)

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

    async def share(self, user: str, name: str, data: bytes, comment: str) -> Ref:
        """Send a file by direct message.

        Slack completes an upload only once, so a second try goes on with the first one's file.
        """
        await self._pacing.room(DIRECTS)
        opened = await call_by_form(self._client, "conversations.open", users=user)
        direct, key = opened["channel"]["id"], (user, name, hash(data))
        tried = key in self._unconfirmed
        if not tried:
            self._unconfirmed[key] = await self._send(name, data)
        file = self._unconfirmed[key]
        try:
            await self._complete(file, name, channel_id=direct, initial_comment=comment)
        except (RejectedError, TroubleError):
            if not (tried and await self._becomes(file, "ims")):
                raise
        del self._unconfirmed[key]
        return Ref(direct, "", file)

    async def _upload(self, jpeg: bytes) -> str:
        file = await self._send(_NAME, jpeg)
        await self._complete(file, "Mysterium")
        if not await self._becomes(file, "mimetype"):
            raise TroubleError("a picture was never ready")
        return file

    async def _send(self, name: str, data: bytes) -> str:
        await self._pacing.room(UPLOADS)
        slot = await call_by_form(
            self._client, "files.getUploadURLExternal", filename=name, length=str(len(data))
        )
        await self._api.upload(slot["upload_url"], data)
        return str(slot["file_id"])

    async def _complete(self, file: str, title: str, **sharing: str) -> None:
        files = json.dumps([{"id": file, "title": title}])
        await call_by_form(self._client, "files.completeUploadExternal", files=files, **sharing)

    async def _becomes(self, file: str, field: str) -> bool:
        """Whether Slack fills in this field, as it does once it has processed the file."""
        for look in range(_LOOKS):
            await asyncio.sleep(max(_USUAL / self._pacing.factor, _SHORTEST * 2**look))
            await self._pacing.room(FILES)
            if (await call(self._client.files_info(file=file)))["file"].get(field):
                return True
        return False
