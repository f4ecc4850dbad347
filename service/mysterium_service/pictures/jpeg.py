"""Encodes a picture without stopping the process's other threads."""

import os
from io import BytesIO
from typing import BinaryIO

from PIL import Image


def jpeg(image: Image.Image, quality: int, subsampling: str = "4:2:0") -> bytes:
    with _memory_file() as file:
        image.save(file, "JPEG", quality=quality, subsampling=subsampling)
        file.seek(0)
        return file.read()


def _memory_file() -> BinaryIO:
    """Pillow frees the interpreter's lock only while it writes to a file with a descriptor."""
    try:
        return os.fdopen(os.memfd_create("picture"), "w+b", buffering=0)
    except (AttributeError, OSError):  # Not Linux, or a crowd of sockets has used them all.
        return BytesIO()
