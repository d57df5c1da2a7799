"""Choosing an image file for the map to refer to."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QImageIOHandler
from PySide6.QtWidgets import QWidget

from fordwright.core.errors import InputError, explained
from fordwright.core.limits import MOST_IMAGE_PIXELS, MOST_UNPACKED_BYTES
from fordwright.render.pictures import image_reader
from fordwright.ui.shell import dialogs

_FILTERS = "Pictures (*.png *.jpg *.jpeg *.webp *.bmp *.gif *.tif *.tiff *.svg);;All files (*)"


class ChosenImage(NamedTuple):
    path: str
    """Relative to the map's folder if it is in there, so that the two can be moved together."""
    pixels: tuple[int, int]


def choose_picture(parent: QWidget, title: str, folder: Path | None) -> ChosenImage | None:
    path = dialogs.open_path(parent, title, folder or Path.home(), _FILTERS)
    if path is None:
        return None
    try:
        pixels = size_of_picture(path)
    except InputError as error:
        dialogs.error(parent, "That picture can't be used.", error)
        return None
    return ChosenImage(name_of_picture(path, folder), pixels)


def name_of_picture(path: Path, folder: Path | None) -> str:
    """Return a picture's path as the map file has it: relative if it is in the map's folder, and with `/`."""
    path = path.absolute()
    inside = folder is not None and path.is_relative_to(folder.absolute())
    return (path.relative_to(folder.absolute()) if folder and inside else path).as_posix()


def size_of_picture(path: Path) -> tuple[int, int]:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_UNPACKED_BYTES)
    except OSError as error:
        raise InputError(
            f"It can't be opened: {explained(error, with_file=False)}", source=path.name
        ) from None
    with image_reader(data) as reader:
        size, turn = reader.size(), reader.transformation()
    if size.isEmpty():
        raise InputError("It can't be read as a picture.", "Save it as a PNG or a JPEG.", source=path.name)
    if size.width() * size.height() > MOST_IMAGE_PIXELS:
        raise InputError(
            f"It has more than {MOST_IMAGE_PIXELS:,} pixels.", "Scale it down.", source=path.name
        )
    if turn & QImageIOHandler.Transformation.TransformationRotate90:
        size.transpose()  # A photograph taken with the camera on its side.
    return size.width(), size.height()
