"""What the journal holds: a person's request, or a signal from the service itself."""

from typing import Annotated

from pydantic import Field, TypeAdapter

from ..chat.commands import Request
from ..tables.signals import Signal

Body = Request | Signal
BODY: TypeAdapter[Body] = TypeAdapter(Annotated[Body, Field(discriminator="type")])
