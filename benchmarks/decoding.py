"""What the largest photos cost to decode: python -m benchmarks.decoding [FOLDER]

The samples take minutes to make. With a folder, they are kept there for the next run.
"""

import json
import resource
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PIL import ExifTags, Image

from mysterium_service.deck import apart
from mysterium_service.deck.photos import card_picture

ROUNDS = 15
SIZES = {12: (4032, 3024), 24: (5712, 4284), 48: (8064, 6048), 64: (9248, 6936)}
_QUICK_PNG = {"compress_level": 3}
_TILED_HEIC = {"tile_size": 512, "enc_params": {"preset": "ultrafast"}}  # as an iPhone's are
# A name, then the mode, the megapixels and how it is saved. All lie sideways unless they say not.
SAMPLES = {
    "baseline.jpg": ("RGB", (12, 64), {"quality": 95}),
    "progressive.jpg": ("RGB", (64,), {"quality": 95, "progressive": True}),
    "progressive-444.jpg": ("RGB", (64,), {"quality": 95, "progressive": True, "subsampling": 0}),
    "rgb.png": ("RGB", (64,), _QUICK_PNG),
    "rgba.png": ("RGBA", (64,), _QUICK_PNG),
    "palette.png": ("P", (64,), _QUICK_PNG),
    "grey-16-bit.png": ("I;16", (64,), _QUICK_PNG),
    "tiled.heic": ("RGB", (12, 24, 48, 64), _TILED_HEIC),
    "lossy.webp": ("RGB", (12, 24, 48), {"method": 0}),
    "lossy.avif": ("RGB", (12, 48, 64), {"speed": 10}),
    "upright.tiff": ("RGB", (64,), {"compression": "jpeg", "exif": b""}),
    "sideways.tiff": ("RGB", (48, 64), {"compression": "jpeg"}),
}


def _write(path: Path, mode: str, size: tuple[int, int], options: dict[str, object]) -> None:
    shape = Image.effect_mandelbrot((1200, 900), (-2, -1.1, 1, 1.1), 60)
    ramps = (Image.linear_gradient("L"), Image.radial_gradient("L"))
    scene = Image.merge("RGB", [shape, *(ramp.resize(shape.size) for ramp in ramps)])
    if mode == "I;16":
        scene = scene.convert("I").point(lambda level: level * 257)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    photo = scene.convert(mode).resize(size, Image.Resampling.NEAREST)
    photo.save(path, **{"exif": exif.tobytes(), **options})


def _cost(data: bytes) -> tuple[int, float]:
    """The peak memory and the processor time of this whole process, after one picture."""
    card_picture("sample", data)
    status = Path("/proc/self/status")
    if status.exists():  # on Linux, ru_maxrss starts from the parent's
        peak = int(status.read_text().split("VmHWM:")[1].split()[0]) * 1024
    else:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak, time.process_time()


def _measure(path: Path) -> dict[str, object]:
    with patch.multiple(apart, MEMORY_BYTES=2**33, SECONDS=120):  # to see how far past they go
        peak, seconds = apart.apart(path.name, _cost, path.read_bytes())
    return {
        "file_mb": round(path.stat().st_size / 2**20, 1),
        "peak_mb": round(peak / 2**20),
        "cpu_s": round(seconds, 2),
        "fits": peak <= apart.MEMORY_BYTES and seconds <= apart.SECONDS,
    }


def _start_ms(folder: Path) -> dict[str, int]:
    """The processor time of a child that does nothing, and of one that makes a card of a dot."""
    Image.new("RGB", (1, 1)).save(dot := folder / "dot.png")
    bare = [apart.apart("nothing", time.process_time) for _ in range(ROUNDS)]
    least = [apart.apart(dot.name, _cost, dot.read_bytes())[1] for _ in range(ROUNDS)]
    return {"bare_ms": round(median(bare) * 1000), "least_ms": round(median(least) * 1000)}


def measure(folder: Path) -> dict[str, object]:
    folder.mkdir(parents=True, exist_ok=True)
    pictures = {}
    for name, (mode, sizes, options) in SAMPLES.items():
        for megapixels in sizes:
            path = folder / f"{megapixels}mp-{name}"
            if not path.exists():
                _write(path, mode, SIZES[megapixels], options)
            pictures[path.name] = _measure(path)
    return {**_start_ms(folder), "pictures": pictures}


if __name__ == "__main__":
    from benchmarks import decoding  # a child finds `_cost` by its module's name

    with TemporaryDirectory() as scratch:
        print(json.dumps(decoding.measure(Path([*sys.argv[1:], scratch][0])), indent=2))
