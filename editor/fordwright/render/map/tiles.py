"""Square pictures of a map at one zoom, kept for as long as what they show stays the same."""

import math
from collections import OrderedDict, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from PySide6.QtGui import QImage, QPainter, QTransform

from fordwright.geometry.points import Box
from fordwright.render.map.painting import steps_to_paint
from fordwright.render.map.scene import Scene, SceneContents, Setting

SIDE = 320
"""In device pixels."""

_BLOCK = 4
"""The most tiles across, or down, that are painted at once."""

TileKey: TypeAlias = tuple[int, int]


@dataclass
class _Tile:
    image: QImage
    setting: Setting
    contents: SceneContents
    checked_for: int


class TileCache:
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

    def steps_to_update(self, keys: list[TileKey], scene: Scene) -> Iterator[None]:
        """Yields between steps, which are longer for more tiles. If it is abandoned, no tile is spoilt."""
        zoom, changed = scene.zoom(self.pixels_per_unit), {}
        for key in keys:
            yield from scene.steps_to_prepare(self.box_of(key), zoom)
            contents, tile = scene.contents(self.box_of(key), zoom), self._tiles.get(key)
            if tile and tile.setting == scene.setting and tile.contents == contents:
                tile.checked_for = scene.number
            else:
                changed[key] = contents
            yield
        # Much of the cost of a picture is the same whatever its size, so neighbours are painted as one.
        for block in _blocks_of(changed):
            yield from self._steps_to_paint({key: changed[key] for key in block}, scene)

    def _steps_to_paint(self, tiles: dict[TileKey, SceneContents], scene: Scene) -> Iterator[None]:
        (left, top), (right, bottom) = (
            np.min(list(tiles), axis=0).tolist(),
            np.max(list(tiles), axis=0).tolist(),
        )
        whole = next(iter(tiles.values()))
        if len(tiles) > 1:
            whole = scene.contents(self.box_of((left, top)).joined(self.box_of((right, bottom))), whole.zoom)
        image = QImage((right + 1 - left) * SIDE, (bottom + 1 - top) * SIDE, QImage.Format.Format_RGB32)
        painter = QPainter(image)
        try:
            painter.setTransform(QTransform(self.scale, 0, 0, self.scale, -left * SIDE, -top * SIDE))
            for step in steps_to_paint(painter, scene, whole):
                yield
                step()
        finally:
            painter.end()
        for (column, row), contents in tiles.items():
            own = image.copy((column - left) * SIDE, (row - top) * SIDE, SIDE, SIDE)
            self._tiles[column, row] = _Tile(own, scene.setting, contents, scene.number)

    def keep(self, wanted: list[TileKey], most: int) -> None:
        """Let the longest unseen go."""
        for key in wanted:
            if key in self._tiles:
                self._tiles.move_to_end(key)
        while len(self._tiles) > most:
            self._tiles.popitem(last=False)


def _blocks_of(keys: Iterable[TileKey]) -> list[list[TileKey]]:
    ordered, blocks = sorted(keys), defaultdict(list)
    top = min((row for _, row in ordered), default=0)
    for column, row in ordered:
        blocks[(column - ordered[0][0]) // _BLOCK, (row - top) // _BLOCK].append((column, row))
    return list(blocks.values())
