"""Square pictures of a map at one zoom, kept for as long as what they show stays the same."""

import math
from collections import OrderedDict, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

from fordwright.geometry.points import Box
from fordwright.render.boxes import shifted
from fordwright.render.map.changes import changed_box
from fordwright.render.map.painting import steps_to_paint
from fordwright.render.map.scene import Scene, SceneContents, Setting
from fordwright.render.qt_shapes import box_of, rect_of

SIDE = 320
"""In device pixels."""

_BLOCK = 4
"""The most tiles across, or down, that are painted at once."""

_BLUR = 2
"""Pixels past its edge that a smoothed shape can shade."""

TileKey: TypeAlias = tuple[int, int]


@dataclass
class _Tile:
    image: QImage
    setting: Setting
    contents: SceneContents
    checked_for: int
    edition: int


class _Change(NamedTuple):
    contents: SceneContents
    stale: QRect
    """The part of the tile that must be painted, in device pixels from the map's origin."""
    old: QImage | None


class TileCache:
    """The painted tiles of one zoom. After an edit, a tile is repainted only if its contents differ."""

    def __init__(self, pixels_per_unit: float, ratio: float) -> None:
        self.pixels_per_unit = pixels_per_unit
        self.ratio = ratio
        self.scale = pixels_per_unit * ratio
        self._unmoved: object = None
        self._edition = 0
        """Goes up whenever more than the fog and the parties has changed."""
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
        """Return a tile's latest image, even if it is out of date."""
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
        """Repaint stale tiles, yielding between steps. If this is abandoned, no tile is spoilt."""
        zoom, changed = scene.zoom(self.pixels_per_unit), {}
        if (unmoved := (scene.setting, scene.unmoved_by_play(zoom))) != self._unmoved:
            self._edition += 1
        self._unmoved = unmoved
        for key in keys:
            if (tile := self._tiles.get(key)) and tile.edition == self._edition:
                contents = scene.after_play(tile.contents)
            else:
                yield from scene.steps_to_prepare(self.box_of(key), zoom)
                contents = scene.contents(self.box_of(key), zoom)
            if not tile or tile.setting != scene.setting:
                changed[key] = _Change(contents, _rect_of(key), None)
            elif (stale := self._stale_part(key, tile, contents)).isEmpty():
                tile.contents, tile.checked_for, tile.edition = contents, scene.number, self._edition
            else:
                changed[key] = _Change(contents, stale, tile.image)
            yield
        # Much of the cost of a picture is the same whatever its size, so neighbours are painted as one.
        for block in _blocks_of(changed):
            yield from self._steps_to_paint({key: changed[key] for key in block}, scene)

    def _stale_part(self, key: TileKey, tile: _Tile, contents: SceneContents) -> QRect:
        if not (box := changed_box(tile.contents, contents, tile.setting.fog_grain)):
            return QRect()
        pixels = rect_of(shifted(box, 0, 0, self.scale).grown(_BLUR))
        return pixels.intersected(_rect_of(key)).toAlignedRect()

    def _steps_to_paint(self, changes: dict[TileKey, _Change], scene: Scene) -> Iterator[None]:
        rect = reduce(QRect.united, (change.stale for change in changes.values()))
        key, (whole, _, _) = next(iter(changes.items()))
        if rect != _rect_of(key):
            whole = scene.contents(shifted(box_of(QRectF(rect)), 0, 0, 1 / self.scale), whole.zoom)
        image = QImage(rect.size(), QImage.Format.Format_RGB32)
        painter = QPainter(image)
        try:
            painter.setTransform(QTransform(self.scale, 0, 0, self.scale, -rect.x(), -rect.y()))
            for step in steps_to_paint(painter, scene, whole):
                yield
                step()
        finally:
            painter.end()
        for key, (contents, stale, old) in changes.items():
            own = image.copy(stale.translated(-rect.topLeft()))
            if old is not None:
                own = _patched(old, own, stale.topLeft() - _rect_of(key).topLeft())
            self._tiles[key] = _Tile(own, scene.setting, contents, scene.number, self._edition)

    def keep(self, wanted: list[TileKey], most: int) -> None:
        """Limit the cache, by dropping the tiles that have gone unseen the longest."""
        for key in wanted:
            if key in self._tiles:
                self._tiles.move_to_end(key)
        while len(self._tiles) > most:
            self._tiles.popitem(last=False)


def _rect_of(key: TileKey) -> QRect:
    return QRect(key[0] * SIDE, key[1] * SIDE, SIDE, SIDE)


def _patched(image: QImage, patch: QImage, at: QPoint) -> QImage:
    image = image.copy()
    with QPainter(image) as painter:
        painter.drawImage(at, patch)
    return image


def _blocks_of(keys: Iterable[TileKey]) -> list[list[TileKey]]:
    ordered, blocks = sorted(keys), defaultdict(list)
    top = min((row for _, row in ordered), default=0)
    for column, row in ordered:
        blocks[(column - ordered[0][0]) // _BLOCK, (row - top) // _BLOCK].append((column, row))
    return list(blocks.values())
