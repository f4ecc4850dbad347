import errno
import os

from PIL import Image

from mysterium_service.pictures.jpeg import jpeg


def test_a_picture_is_the_same_without_a_descriptor_to_spare(monkeypatch):
    def none_left(_):
        raise OSError(errno.EMFILE, "Too many open files")

    image = Image.radial_gradient("L").convert("RGB")
    usual = jpeg(image, 88)
    monkeypatch.setattr(os, "memfd_create", none_left, raising=False)

    assert usual.startswith(b"\xff\xd8")
    assert jpeg(image, 88) == usual
