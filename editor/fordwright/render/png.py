"""A sheet as pixels. A PNG is painted and packed a band at a time, so even a huge one needs little memory."""

import math
import struct
import zlib
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import BinaryIO

import numpy as np
from isal import isal_zlib
from PySide6.QtGui import QImage, QPainter, QTransform

from fordwright.core.errors import InputError
from fordwright.geometry.points import Box
from fordwright.render.drawing import Drawing

LONGEST_SIDE = 32_000
MOST_PIXELS = 400_000_000

_BAND_PIXELS = 8_000_000
_ROWS_PACKED = 128
_THOROUGH_BELOW = 12_000_000
"""Larger images are packed by ISA-L, which is ten times as fast for a tenth more bytes."""


def usual_scale(bounds: Box) -> float:
    """Return the default pixels to a unit: 100, or fewer to keep within about 8,000 pixels a side."""
    scale = min(100, 8000 / max(bounds.width, bounds.height))
    return math.floor(scale) if scale >= 1 else scale


def size_of(bounds: Box, scale: float) -> tuple[int, int]:
    """Return an image's size in pixels, rounded up. Past the limits it raises InputError."""
    width, height = (max(1, math.ceil(side * scale - 1e-6)) for side in (bounds.width, bounds.height))
    shrink = min(LONGEST_SIDE / max(width, height), math.sqrt(MOST_PIXELS / (width * height)))
    if shrink < 1:
        raise InputError(
            f"The image would be {width:,} × {height:,} pixels, and the limits are {LONGEST_SIDE:,} a side "
            f"and {MOST_PIXELS // 10**6} megapixels.",
            f"Use no more than {0.9 * shrink * scale:.3g} pixels to a hex.",
        )
    return width, height


def image_of(sheet: Drawing, scale: float, top: int = 0, height: int | None = None) -> QImage:
    """The whole sheet at `scale` pixels to a unit, or some rows of it."""
    width, full_height = size_of(sheet.bounds, scale)
    image = _blank(width, height or full_height)
    _paint_rows(image, sheet, scale, top)
    return image


def _blank(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_RGB32)
    if image.isNull():
        raise InputError(
            "There is not enough memory for an image of that size.", "Use fewer pixels to a hex."
        )
    return image


def _paint_rows(image: QImage, sheet: Drawing, scale: float, top: int) -> None:
    left, upper = sheet.bounds.left, sheet.bounds.top + top / scale
    with QPainter(image) as painter:
        painter.setTransform(QTransform(scale, 0, 0, scale, -left * scale, -upper * scale))
        sheet.paint(painter, Box(left, upper, left + image.width() / scale, upper + image.height() / scale))


def write_png(
    path: Path,
    sheet: Drawing,
    scale: float,
    progress: Callable[[float], None] | None = None,
    *,
    quickly: bool = False,
) -> tuple[int, int]:
    """Write a PNG, and return its size. `progress` gets the share done, and may raise to cancel."""
    width, height = size_of(sheet.bounds, scale)
    band = max(64, _BAND_PIXELS // width)
    stream = (
        zlib.compressobj(6) if width * height < _THOROUGH_BELOW and not quickly else isal_zlib.compressobj(2)
    )

    def pack(image: QImage) -> QImage:
        for top in range(0, image.height(), _ROWS_PACKED):
            rows = image.copy(0, top, width, min(_ROWS_PACKED, image.height() - top))
            if data := stream.compress(_scanlines(rows)):
                _write_chunk(file, b"IDAT", data)
        return image

    # One band is packed on another thread while the next is painted. Their two images take turns.
    with path.open("wb") as file, ThreadPoolExecutor(1) as packer:
        file.write(b"\x89PNG\r\n\x1a\n")
        _write_chunk(file, b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
        packing: deque[Future[QImage]] = deque()
        for top in range(0, height, band):
            if progress:
                progress(top / height)
            rows, spare = min(band, height - top), packing.popleft().result() if len(packing) > 1 else None
            image = spare if spare and spare.height() == rows else _blank(width, rows)
            _paint_rows(image, sheet, scale, top)
            packing.append(packer.submit(pack, image))
        for future in packing:
            future.result()
        _write_chunk(file, b"IDAT", stream.flush())
        _write_chunk(file, b"IEND", b"")
    return width, height


def _scanlines(image: QImage) -> memoryview:
    """Each row after a zero, which means no filter: flat colour and repeated glyphs pack best that way."""
    image.convertTo(QImage.Format.Format_RGB888)
    pixels = np.frombuffer(image.constBits(), dtype=np.uint8).reshape(image.height(), -1)
    rows = np.zeros((image.height(), 1 + 3 * image.width()), dtype=np.uint8)
    rows[:, 1:] = pixels[:, : 3 * image.width()]
    return rows.ravel().data


def _write_chunk(file: BinaryIO, kind: bytes, data: bytes) -> None:
    check = zlib.crc32(data, zlib.crc32(kind))
    file.writelines((struct.pack(">I", len(data)), kind, data, struct.pack(">I", check)))
