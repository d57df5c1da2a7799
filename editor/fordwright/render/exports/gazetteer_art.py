"""The images in a gazetteer's key: elevations of its crossings, and the GM's pictures."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from fordwright.formats.gazetteer.contents import Gazetteer, chapters_of
from fordwright.formats.gazetteer.html import Artwork, Illustration
from fordwright.formats.key_warnings import picture_problem
from fordwright.geometry.points import Box
from fordwright.model.key import LevelKey
from fordwright.render.exports.crossings.vignettes import Vignettes
from fordwright.render.exports.images import packed
from fordwright.render.exports.subject import ExportSubject, Progress
from fordwright.render.pictures import ImageFile

_PICTURE_ROOM = QSize(420, 280)
"""In CSS pixels."""
_PIXELS_TO_ONE = 3
_QUALITY = 80


class GazetteerArt:
    """One level's images. Each gets a new file name, so that the GM's own tells players nothing."""

    def __init__(self, subject: ExportSubject, prefix: str) -> None:
        self.subject, self.map_name = subject, f"{prefix}map.png"
        self._vignettes = Vignettes(subject)
        self._elevations = {f"{prefix}crossing-{number}.jpg": number for number in self._vignettes.crossings}
        map, area = subject.map, subject.options.area
        files: dict[str, ImageFile] = {}
        self.problems: tuple[str, ...] = ()
        for keyed in LevelKey(map).entries.values():
            if keyed.picture and (area is None or area.meets(Box.around(map.points_of(keyed.feature)))):
                if file := ImageFile.find(keyed.picture, subject.folder):
                    files[keyed.picture] = file
                else:
                    self.problems += (picture_problem(keyed),)
        self._pictures = {f"{prefix}picture-{number}.jpg": it for number, it in enumerate(files.items(), 1)}

    @property
    def names(self) -> tuple[str, ...]:
        return *self._elevations, *self._pictures

    def at(self, source_of: Callable[[str], str]) -> Artwork:
        """Return the images' addresses, which `source_of` gives from their names."""
        pictures = {}
        for name, (given, file) in self._pictures.items():
            size = _within(file.image.size(), _PICTURE_ROOM)
            pictures[given] = Illustration(source_of(name), size.width(), size.height())
        return Artwork({number: source_of(name) for name, number in self._elevations.items()}, pictures)

    def image(self, name: str) -> QImage:
        if name in self._elevations:
            return self._vignettes.image(self._elevations[name])
        whole = self._pictures[name][1].image
        size = _within(whole.size(), _PICTURE_ROOM * _PIXELS_TO_ONE)
        image = QImage(size, QImage.Format.Format_RGB32)
        image.fill(QColor("white"))
        with QPainter(image) as painter:
            painter.drawImage(0, 0, whole.scaled(size, mode=Qt.TransformationMode.SmoothTransformation))
        return image

    def jpeg(self, name: str) -> bytes:
        return packed(self.image(name), "jpeg", _QUALITY)


def art_of(subject: ExportSubject) -> list[GazetteerArt]:
    """Return the images of each chapter."""
    return [GazetteerArt(it, f"level-{n}-" if n > 1 else "") for n, it in enumerate(subject.chapters, 1)]


def problems_of(arts: list[GazetteerArt]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(it for art in arts for it in (*art.subject.problems, *art.problems)))


def books_of(subject: ExportSubject, progress: Progress) -> list[Gazetteer]:
    levels = [it.map.id for it in subject.chapters]
    return chapters_of(subject.campaign, subject.rules, subject.options.area, progress, levels)


def _within(size: QSize, room: QSize) -> QSize:
    fitted = size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
    return fitted.boundedTo(size).expandedTo(QSize(1, 1))
