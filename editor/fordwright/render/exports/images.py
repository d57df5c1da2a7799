"""A drawing as WebP, JPEG or SVG."""

import io
from typing import BinaryIO, cast

from PySide6.QtCore import QBuffer, QIODevice, QRect, QSize
from PySide6.QtGui import QImage, QImageWriter, QPainter, QTransform

from fordwright.core.errors import InputError
from fordwright.render.drawing import Drawing
from fordwright.render.exports.subject import Progress
from fordwright.render.png import image_of, size_of
from fordwright.render.svg import Svg

_QUALITY = 92
LONGEST_WEBP_SIDE = 16_383
_BAND_PIXELS = 4_000_000


def packed_image(sheet: Drawing, scale: float, kind: str, progress: Progress) -> bytes:
    """Paint a drawing, and encode it as `webp`, `jpeg` or `png`."""
    width, height = size_of(sheet.bounds, scale)
    if kind == "webp" and max(width, height) > LONGEST_WEBP_SIDE:
        cause = f"It would be {width:,} × {height:,} pixels, and WebP stops at {LONGEST_WEBP_SIDE:,} a side."
        raise InputError(cause, "Use fewer pixels to a hex, or export a PNG.")
    image = QImage(width, height, QImage.Format.Format_RGB32)
    if image.isNull():
        raise InputError("There is not enough memory for an image of that size.", "Export a PNG.")
    band = max(64, _BAND_PIXELS // width)
    with QPainter(image) as painter:
        for top in range(0, height, band):
            progress(0.7 * top / height)
            painter.drawImage(0, top, image_of(sheet, scale, top, min(band, height - top)))
    return packed(image, kind)


def packed(image: QImage, kind: str, quality: int = _QUALITY) -> bytes:
    buffer = writable_buffer()
    writer = QImageWriter(buffer, kind.encode())
    if kind != "png":
        writer.setQuality(quality)
    if not writer.write(image):
        raise InputError(f"The image could not be packed: {writer.errorString()}.", "Export a PNG.")
    return contents_of(buffer)


def svg(sheet: Drawing, scale: float, title: str) -> bytes:
    file = io.BytesIO()
    write_svg(file, sheet, scale, title)
    return file.getvalue()


def write_svg(file: BinaryIO, sheet: Drawing, scale: float, title: str) -> None:
    bounds = sheet.bounds
    width, height = size_of(bounds, scale)
    drawing = Svg()
    drawing.setSize(QSize(width, height))
    drawing.setViewBox(QRect(0, 0, width, height))
    drawing.setTitle(title)
    drawing.setDescription("Drawn with Fordwright")
    with QPainter(drawing) as painter:
        painter.setTransform(QTransform(scale, 0, 0, scale, -bounds.left * scale, -bounds.top * scale))
        sheet.paint(painter)
    drawing.write(file)


def writable_buffer() -> QBuffer:
    """Open a buffer for Qt's writers. They don't all report a full disk, so we write the file ourselves."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer


def contents_of(buffer: QBuffer) -> bytes:
    return cast(bytes, buffer.data().data())
