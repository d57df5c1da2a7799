"""Square pictures of a map at one zoom, kept for as long as what they show stays the same."""

import math
from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from PySide6.QtGui import QImage, QPainter, QTransform

from fordwright.geometry.points import Box
from fordwright.render.painting import steps_to_paint
from fordwright.render.scene import Contents, Scene, Setting

SIDE = 320
"""In device pixels."""

TileKey: TypeAlias = tuple[int, int]


@dataclass
class _Tile:
    image: QImage
    setting: Setting
    contents: Contents
    checked_for: int


class Level:
    """An edit drops no tile. A tile is painted again only when it is wanted and its contents differ."""

    def __init__(self, pixels_per_unit: float, ratio: float) -> None:
        self.pixels_per_unit = pixels_per_unit
        self.ratio = ratio
        self.scale = pixels_per_unit * ratio
        self._tiles: OrderedDict[TileKey, _Tile] = OrderedDict()

    @property
    def tile_count(self) -> int:
        return len(self._tiles)

    def keys_in(self, box: Box) -> list[TileKey]:
        left, top, right, bottom = (edge * self.scale / SIDE for edge in box)
        return [
            (column, row)
            for row in range(math.floor(top), math.ceil(bottom))
            for column in range(math.floor(left), math.ceil(right))
        ]

    def box_of(self, key: TileKey) -> Box:
        side = SIDE / self.scale
        return Box(key[0] * side, key[1] * side, (key[0] + 1) * side, (key[1] + 1) * side)

    def image(self, key: TileKey) -> QImage | None:
        """Whatever was last painted there, however old."""
        tile = self._tiles.get(key)
        return tile.image if tile else None

    def images_in(self, box: Box, scene: Scene) -> list[tuple[Box, QImage]]:
        boxes = (
            (self.box_of(key), tile.image)
            for key, tile in self._tiles.items()
            if tile.checked_for == scene.number
        )
        return [(own, image) for own, image in boxes if own.meets(box)]

    def is_current(self, key: TileKey, scene: Scene) -> bool:
        return key in self._tiles and self._tiles[key].checked_for == scene.number

    def steps_to_update(self, key: TileKey, scene: Scene) -> Iterator[None]:
        """Yields between short steps. If it is abandoned, the tile stays as it was."""
        box, zoom = self.box_of(key), scene.zoom(self.pixels_per_unit)
        yield from scene.steps_to_prepare(box, zoom)
        contents = scene.contents(box, zoom)
        tile = self._tiles.get(key)
        if tile and tile.setting == scene.setting and tile.contents == contents:
            tile.checked_for = scene.number
            return
        image = QImage(SIDE, SIDE, QImage.Format.Format_RGB32)
        painter = QPainter(image)
        try:
            painter.setTransform(QTransform(self.scale, 0, 0, self.scale, -key[0] * SIDE, -key[1] * SIDE))
            for step in steps_to_paint(painter, scene, contents):
                yield
                step()
        finally:
            painter.end()
        # The copy leaves the paint engine's buffers behind.
        self._tiles[key] = _Tile(image.copy(), scene.setting, contents, scene.number)

    def keep(self, wanted: list[TileKey], most: int) -> None:
        """Let the longest unseen go."""
        for key in wanted:
            if key in self._tiles:
                self._tiles.move_to_end(key)
        while len(self._tiles) > most:
            self._tiles.popitem(last=False)
