"""A sheet as pixels. A PNG is painted and packed a band at a time, so even a huge one needs little memory."""

import math
import struct
import zlib
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import BinaryIO, NamedTuple, Protocol

import numpy as np
from isal import isal_zlib
from PySide6.QtGui import QImage, QPainter, QTransform

from fordwright.core.errors import InputError
from fordwright.geometry.points import Box
from fordwright.render.drawing import Drawing

LONGEST_SIDE = 32_000
MOST_PIXELS = 400_000_000

_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x9c", b"\x03\x00"
_ADLER_BASE = 65_521
_BAND_PIXELS = 4_000_000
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


class ImageBand(NamedTuple):
    """Some rows of a picture, and whether they are to be packed thoroughly."""

    scale: float
    top: int
    rows: int
    thorough: bool


class PackedBand(NamedTuple):
    deflated: bytes
    """A part of a deflate stream that needs none of the others."""
    checksum: int
    length: int
    """Of the scanlines, before they were packed."""


class BandWorker(Protocol):
    """Paints the same sheet somewhere else. It answers False or None if it has failed or been stopped."""

    def wait_until_ready(self) -> bool: ...

    def paint(self, band: ImageBand) -> PackedBand | None: ...

    def stop(self) -> None: ...


def write_png(
    path: Path,
    sheet: Drawing,
    scale: float,
    progress: Callable[[float], None] = lambda _: None,
    *,
    quickly: bool = False,
    workers: Sequence[BandWorker] = (),
) -> tuple[int, int]:
    """Write a PNG, and return its size. `progress` gets the share done, and may raise to cancel."""
    width, height = size_of(sheet.bounds, scale)
    rows, thorough = max(64, _BAND_PIXELS // width), width * height < _THOROUGH_BELOW and not quickly
    bands = [ImageBand(scale, top, min(rows, height - top), thorough) for top in range(0, height, rows)]
    with path.open("wb") as file, closing(_packed_bands(sheet, bands, workers, progress)) as packed:
        file.write(b"\x89PNG\r\n\x1a\n")
        _write_chunk(file, b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
        _write_chunk(file, b"IDAT", _ZLIB_HEADER)
        checksum = zlib.adler32(b"")
        for band in packed:
            _write_chunk(file, b"IDAT", band.deflated)
            checksum = _joined_checksum(checksum, band)
        _write_chunk(file, b"IDAT", _LAST_BLOCK + struct.pack(">I", checksum))
        _write_chunk(file, b"IEND", b"")
    return width, height


def _packed_bands(
    sheet: Drawing, bands: list[ImageBand], workers: Sequence[BandWorker], progress: Callable[[float], None]
) -> Generator[PackedBand, None, None]:
    """Yield them in order. This thread paints down from the top, and the workers up from the foot."""
    waiting, theirs = deque(bands), {band: Future[PackedBand | None]() for band in bands}

    def employ(worker: BandWorker) -> None:
        is_working = worker.wait_until_ready()
        while is_working and (band := _next_of(waiting.pop)):
            packed = None
            try:
                is_working = (packed := worker.paint(band)) is not None
            finally:
                theirs[band].set_result(packed)

    with ThreadPoolExecutor(1 + len(workers)) as threads:
        try:
            for worker in workers:
                threads.submit(employ, worker)
            # One band is packed on another thread while the next is painted.
            packing: Future[PackedBand] | None = None
            for band in bands:
                progress(1 - max(len(waiting), 1) / len(bands))
                packed = None if _next_of(waiting.popleft) else theirs[band].result()
                image = None if packed else image_of(sheet, band.scale, band.top, band.rows)
                if packing:
                    yield packing.result()
                packing = None if image is None else threads.submit(_packed, image, band)
                if packed:
                    yield packed
            if packing:
                yield packing.result()
        finally:
            for worker in workers:
                worker.stop()


def _next_of(take: Callable[[], ImageBand]) -> ImageBand | None:
    try:
        return take()
    except IndexError:
        return None


def packed_band(sheet: Drawing, band: ImageBand) -> PackedBand:
    return _packed(image_of(sheet, band.scale, band.top, band.rows), band)


def _packed(image: QImage, band: ImageBand) -> PackedBand:
    stream = zlib.compressobj(6, wbits=-15) if band.thorough else isal_zlib.compressobj(2, wbits=-15)
    parts, checksum, length = [], zlib.adler32(b""), 0
    for top in range(0, image.height(), _ROWS_PACKED):
        lines = _scanlines(image.copy(0, top, image.width(), min(_ROWS_PACKED, image.height() - top)))
        parts.append(stream.compress(lines))
        checksum, length = isal_zlib.adler32(lines, checksum), length + len(lines)
    return PackedBand(b"".join([*parts, stream.flush(zlib.Z_FULL_FLUSH)]), checksum, length)


def _joined_checksum(before: int, band: PackedBand) -> int:
    """Return the Adler-32 of all that came before and then the band, as zlib's `adler32_combine` does."""
    (weighted, total), (own_weighted, own_total) = divmod(before, 1 << 16), divmod(band.checksum, 1 << 16)
    weighted += own_weighted + band.length * (total - 1)
    return weighted % _ADLER_BASE << 16 | (total + own_total - 1) % _ADLER_BASE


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
