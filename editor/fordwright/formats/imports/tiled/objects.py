"""Tiled's objects: places, labels, and lines that are named as rivers, roads or bridges."""

import math
from collections import Counter
from collections.abc import Sequence

from fordwright.formats.imports.documents import Record, damaged
from fordwright.formats.imports.draft import Draft, listed, rounded
from fordwright.formats.imports.drawn import Seats, join_rivers, join_roads, tidied, turn_downstream
from fordwright.formats.imports.tiled.layers import TILE_BITS, Layer
from fordwright.formats.imports.tiled.tilesets import Tilesets, property_words
from fordwright.formats.imports.vocabulary import crossing_kind_in, line_meaning, one_line, place_kind_in
from fordwright.geometry.lattice import STEP, Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.features import Label, Place, River, Road
from fordwright.reading.words import counted


class Pixels:
    """From Tiled's pixels to map units. Its hexes are often squashed, so each axis has its own scale."""

    def __init__(self, map_record: Record, layout: Layout) -> None:
        width, height = map_record.whole("tilewidth"), map_record.whole("tileheight")
        side = map_record.whole("hexsidelength", 0)
        lane, along = (width, height) if layout.flat else (height, width)
        lane_step, along_step = (lane - side) // 2 + side, 2 * (along // 2)
        if min(lane_step, along_step) < 1:
            raise damaged("its hexes have no size")
        scales = STEP / lane_step, 1 / along_step
        self._scale = Point(*(scales if layout.flat else scales[::-1]))
        self._centre = Point(width / 2, height / 2)
        # The first hex that is not shifted has its box at the top (flat) or the left (pointy).
        zero, shift = layout.centre(Hex(0, 0)), max(layout.even_shift, 0)
        self._origin = Point(zero.x, zero.y - shift) if layout.flat else Point(zero.x - shift, zero.y)

    def point(self, x: float, y: float) -> Point:
        across, down = (x - self._centre.x) * self._scale.x, (y - self._centre.y) * self._scale.y
        return Point(self._origin.x + across, self._origin.y + down)


class Objects:
    def __init__(self, pixels: Pixels, tilesets: Tilesets, draft: Draft) -> None:
        self._pixels = pixels
        self._tilesets = tilesets
        self._draft = draft
        self._crossings: list[tuple[tuple[Point, ...], str, str, bool]] = []
        self._unknown: Counter[str] = Counter()

    def add(self, layers: Sequence[Layer]) -> None:
        for layer in layers:
            for record in layer.record.records("objects", "an object"):
                self._add(record, layer, secret=not (layer.visible and record.flag("visible", True)))
        join_rivers(self._draft)
        join_roads(self._draft)
        turn_downstream(self._draft)
        seats = Seats(self._draft)
        for points, kind, name, secret in self._crossings:
            if len(points) > 1:
                seats.add_along(points, kind, name, secret)
            else:
                seats.add_at(points[0], kind, name, secret)
        if self._unknown:
            objects = counted(self._unknown.total(), "object")
            self._draft.omissions.append(
                f"{objects} of no known meaning, in the layers {listed(self._unknown)}."
            )

    def _add(self, record: Record, layer: Layer, secret: bool) -> None:
        name, draft = one_line(record.text("name")), self._draft
        tile = self._tilesets.tile(record.whole("gid") & TILE_BITS).words if record.get("gid") else ""
        words = f"{tile} {property_words(record)} {record.text('type') or record.text('class')}"
        if record.items("polyline"):
            self._add_line(record, layer, name, words, secret)
            return
        point = self._middle(record, layer)
        kind = place_kind_in(words) or place_kind_in(layer.name)
        if text := one_line(record.record("text").text("text")):
            draft.labels.append(
                Label(id=draft.fresh_id(text, "label"), text=text, at=rounded(*point), secret=secret)
            )
        elif crossing := crossing_kind_in(words) or (not kind and crossing_kind_in(layer.name)):
            self._crossings.append(((point,), crossing, name, secret))
        elif name or kind:
            kind = kind or "landmark"
            draft.places.append(
                Place(draft.fresh_id(name, kind), name, kind=kind, at=rounded(*point), secret=secret)
            )
        else:
            self._unknown[layer.name] += 1

    def _add_line(self, record: Record, layer: Layer, name: str, words: str, secret: bool) -> None:
        meaning, draft = line_meaning(words) or line_meaning(layer.name) or line_meaning(name), self._draft
        points = tidied([self._placed(record, layer, offset) for offset in _offsets(record, "polyline")])
        if meaning is None or not points:
            self._unknown[layer.name] += 1
        elif meaning.river:
            draft.rivers.append(River(draft.fresh_id(name, "river"), name, size=meaning.river, points=points))
        elif meaning.road:
            road_id = draft.fresh_id(name, meaning.road)
            draft.roads.append(Road(road_id, name, road_class=meaning.road, secret=secret, points=points))
        else:
            self._crossings.append((points, meaning.crossing, name, secret))

    def _middle(self, record: Record, layer: Layer) -> Point:
        if corners := _offsets(record, "polygon"):
            return self._placed(
                record, layer, Point(*(sum(axis) / len(corners) for axis in zip(*corners, strict=True)))
            )
        # A tile hangs from its bottom left corner, and anything else from its top left.
        down = record.number("height", 0) / 2
        return self._placed(
            record, layer, Point(record.number("width", 0) / 2, -down if record.get("gid") else down)
        )

    def _placed(self, record: Record, layer: Layer, offset: Point) -> Point:
        turned = complex(*offset) * math.e ** (1j * math.radians(record.number("rotation", 0)))
        x, y = record.number("x", 0) + layer.offset.x, record.number("y", 0) + layer.offset.y
        return self._pixels.point(x + turned.real, y + turned.imag)


def _offsets(record: Record, key: str) -> list[Point]:
    return [Point(point.number("x"), point.number("y")) for point in record.records(key, "a point")]
