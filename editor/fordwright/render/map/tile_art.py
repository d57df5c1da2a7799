"""The art of an imported map's tiles: to show to the GM, and to guess their terrain from."""

from functools import lru_cache

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_IMAGE_PIXELS
from fordwright.formats.imports.results import Colour, TileArt
from fordwright.render.pictures import image_reader
from fordwright.serialization.text_files import read_bytes

_SAMPLES_ACROSS = 16
_LEAST_COVER = 0.3


def tile_image(picture: TileArt) -> QImage:
    """Load a tile's art, or return a null image if it can't be read."""
    try:
        image = _decoded(read_bytes(picture.path))
    except InputError:
        return QImage()
    if picture.crop is None:
        return image
    left, top, width, height = picture.crop
    fits = (
        0 <= left < image.width()
        and 0 <= top < image.height()
        and width <= image.width()
        and height <= image.height()
    )
    return image.copy(QRect(*picture.crop)) if fits else QImage()


@lru_cache(maxsize=1)
def _decoded(data: bytes) -> QImage:
    """Decode an image. It is cached, since the tiles of one sheet are asked for in a run."""
    with image_reader(data) as reader:
        size = reader.size()
        return QImage() if size.width() * size.height() > MOST_IMAGE_PIXELS else reader.read()


def tile_colour(picture: TileArt) -> Colour | None:
    """Return a tile's average colour, or None if it is mostly clear and so lies over other terrain."""
    image = tile_image(picture)
    if image.isNull():
        return None
    small = image.scaled(_SAMPLES_ACROSS, _SAMPLES_ACROSS, Qt.AspectRatioMode.IgnoreAspectRatio)
    pixels = (small.pixelColor(x, y) for x in range(_SAMPLES_ACROSS) for y in range(_SAMPLES_ACROSS))
    solid = [(pixel.redF(), pixel.greenF(), pixel.blueF()) for pixel in pixels if pixel.alphaF() > 0.5]
    if len(solid) < _LEAST_COVER * _SAMPLES_ACROSS**2:
        return None
    return Colour(*(sum(channel) / len(solid) for channel in zip(*solid, strict=True)))
