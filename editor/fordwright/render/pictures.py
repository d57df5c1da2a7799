"""Image files that a map names: its background, the art of custom terrain, and a GM's own symbols."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageReader

from fordwright.core.errors import InputError
from fordwright.core.limits import MIB, MOST_IMAGE_PIXELS
from fordwright.serialization.text_files import read_bytes

_LONGEST_SIDE = 8192
"""A larger image is shrunk as it is read."""
_LEAST_SVG_SIDE = 512
"""An icon may state a size of a few pixels, and is drawn larger than that."""


@dataclass(frozen=True)
class ImageFile:
    """An image file as it was when the map was shown."""

    path: Path
    changed: int

    @classmethod
    def find(cls, name: str, folder: Path | None) -> "ImageFile | None":
        path = Path(folder or "", name)
        try:
            picture = cls(path, path.stat().st_mtime_ns) if path.is_file() else None
        except (OSError, ValueError):
            return None
        return picture if picture and not picture.image.isNull() else None

    @property
    def image(self) -> QImage:
        return _decoded(self)

    def image_about(self, width: float) -> QImage:
        """Return the image at no more than twice this width, because Qt shrinks one badly as it draws it."""
        return _halved(self, max(0, int(math.log2(self.image.width() / max(width, 1)))))


@lru_cache(maxsize=16)
def _halved(picture: ImageFile, times: int) -> QImage:
    image = picture.image
    return (
        image.scaledToWidth(image.width() >> times, Qt.TransformationMode.SmoothTransformation)
        if times
        else image
    )


@contextmanager
def image_reader(data: bytes) -> Iterator[QImageReader]:
    """Yield a reader of an image's bytes. Python opens the files, because Qt can't under every locale."""
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer)
    try:
        yield reader
    finally:
        # The TIFF plugin touches the buffer as it closes, and crashes if Python has freed that first.
        reader.setDevice(None)  # type: ignore[arg-type]


@lru_cache(maxsize=64)
def _decoded(picture: ImageFile) -> QImage:
    """Decode an image file, or return a null image if it can't be read."""
    try:
        data = read_bytes(picture.path, 4 * MOST_IMAGE_PIXELS)
    except InputError:
        return QImage()
    QImageReader.setAllocationLimit(4 * MOST_IMAGE_PIXELS // MIB + 1)
    with image_reader(data) as reader:
        reader.setAutoTransform(True)
        size = reader.size()
        if reader.format() in (b"svg", b"svgz") and 0 < max(size.width(), size.height()) < _LEAST_SVG_SIDE:
            size.scale(_LEAST_SVG_SIDE, _LEAST_SVG_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
            reader.setScaledSize(size)
        if size.width() * size.height() > MOST_IMAGE_PIXELS:
            return QImage()
        if max(size.width(), size.height()) > _LONGEST_SIDE:
            reader.setScaledSize(
                size.scaled(_LONGEST_SIDE, _LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
            )
        return reader.read().convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
