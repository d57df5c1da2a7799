"""What each letter of a map's grid looks like, in a theme."""

import math
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageReader

from fordwright.model.map import Map
from fordwright.model.terrain import UNKNOWN, WATER, CustomTerrain
from fordwright.reading.frozen import FrozenMap
from fordwright.render.theme import Look, Theme

_LONGEST_SIDE = 8192


@dataclass(frozen=True)
class Picture:
    """An image file as it was when the map was shown."""

    path: Path
    changed: int

    @classmethod
    def find(cls, name: str, folder: Path | None) -> "Picture | None":
        path = folder / name if folder else Path(name)
        try:
            picture = cls(path, path.stat().st_mtime_ns) if path.is_file() else None
        except (OSError, ValueError):
            return None
        return picture if picture and not picture.image.isNull() else None

    @property
    def image(self) -> QImage:
        return _decoded(self)

    def image_about(self, width: float) -> QImage:
        """No more than twice that wide, because Qt shrinks an image badly as it draws it."""
        return _halved(self, max(0, int(math.log2(self.image.width() / max(width, 1)))))


@lru_cache(maxsize=16)
def _halved(picture: Picture, times: int) -> QImage:
    image = picture.image
    return (
        image.scaledToWidth(image.width() >> times, Qt.TransformationMode.SmoothTransformation)
        if times
        else image
    )


@lru_cache(maxsize=64)
def _decoded(picture: Picture) -> QImage:
    # Python opens the file, because Qt can't under every locale.
    try:
        buffer = QBuffer()
        buffer.setData(picture.path.read_bytes())
    except OSError:
        return QImage()
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    if max(reader.size().width(), reader.size().height()) > _LONGEST_SIDE:
        reader.setScaledSize(
            reader.size().scaled(_LONGEST_SIDE, _LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
        )
    return reader.read().convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


@dataclass(frozen=True)
class Terrain:
    name: str
    title: str
    look: Look
    like: str
    picture: Picture | None = None

    @classmethod
    def named(cls, name: str, shown: Map, theme: Theme, folder: Path | None) -> "Terrain":
        if name == UNKNOWN:
            return cls(name, "Unexplored", Look(theme.colours["fog"]), name)
        custom = shown.find(CustomTerrain, name)
        title = (custom and custom.name) or name.replace("-", " ").capitalize()
        picture = Picture.find(custom.image, folder) if custom and custom.image else None
        look = theme.look_of(name, custom)
        return cls(
            name, title, replace(look, cover=None) if picture else look, shown.standard_terrain(name), picture
        )

    @property
    def is_water(self) -> bool:
        return self.like == WATER


@dataclass(frozen=True)
class Terrains:
    """A terrain's code is its place in the order of painting, from 1."""

    by_letter: FrozenMap[str, Terrain]

    @classmethod
    def of(cls, shown: Map, theme: Theme, folder: Path | None) -> "Terrains":
        legend = shown.grid.legend.items() if shown.grid else ()
        order = {name: place for place, name in enumerate(theme.terrain)}
        terrains = [(letter, Terrain.named(name, shown, theme, folder)) for letter, name in legend]
        terrains.sort(key=lambda pair: (order.get(pair[1].like, -1), pair[1].name))
        return cls(FrozenMap(terrains))

    @cached_property
    def by_code(self) -> dict[int, Terrain]:
        return dict(enumerate(dict.fromkeys(self.by_letter.values()), 1))

    @cached_property
    def codes(self) -> dict[str, int]:
        code_of = {terrain: code for code, terrain in self.by_code.items()}
        return {letter: code_of[terrain] for letter, terrain in self.by_letter.items()}

    @cached_property
    def water_codes(self) -> list[int]:
        return [code for code, terrain in self.by_code.items() if terrain.is_water]

    @cached_property
    def blank_codes(self) -> tuple[int, ...]:
        return (0, *(code for code, terrain in self.by_code.items() if terrain.name == UNKNOWN))
