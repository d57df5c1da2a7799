"""Lets the river and road tools follow a line that is drawn in the background picture."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_UNPACKED_BYTES
from fordwright.geometry.points import Point
from fordwright.model.map import Map
from fordwright.render.pictures import ImageFile
from fordwright.serialization.text_files import read_bytes

if TYPE_CHECKING:
    from PIL.Image import Image


def drawn_line(map: Map, folder: Path | None, start: Point, end: Point) -> tuple[Point, ...]:
    """Return the bends of the line drawn between two spots, or none if the picture has no line there."""
    from fordwright.formats.imports.picture.following import follow_line  # SciPy is kept out of start-up.

    background, layout = map.background, map.layout if map.grid else None
    file = ImageFile.find(background.image, folder) if background else None
    image = _decoded(file) if file else None
    return follow_line(image, background, layout, start, end) if background and image else ()


@lru_cache(maxsize=1)
def _decoded(file: ImageFile) -> "Image | None":
    from fordwright.formats.imports.picture.pixels import decode

    try:
        return decode(read_bytes(file.path, MOST_UNPACKED_BYTES))
    except InputError:
        return None
