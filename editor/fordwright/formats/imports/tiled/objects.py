"""Tiled's objects: places, labels, regions, and lines that are named as rivers, roads or bridges."""

import math
from collections import Counter
from collections.abc import Sequence

from fordwright.core.words import counted
from fordwright.formats.imports.documents import Record
from fordwright.formats.imports.draft import Draft, listed, rounded
from fordwright.formats.imports.freehand import (
    BridgeLocator,
    join_rivers,
    join_roads,
    tidied,
    turn_downstream,
)
from fordwright.formats.imports.tiled.layers import TiledLayer
from fordwright.formats.imports.tiled.pixels import Pixels
from fordwright.formats.imports.tiled.templates import Templates
from fordwright.formats.imports.tiled.tilesets import NOTE_PROPERTIES, Tile, Tilesets, property_words
from fordwright.formats.imports.vocabulary import (
    LineMeaning,
    crossing_kind_in,
    line_meaning,
    one_line,
    place_kind_in,
    region_kind_in,
)
from fordwright.geometry.points import Point
from fordwright.model.features import Label, Note, Place, River, Road

_WIDEST_SPOT = 1.5
"""In hexes. Anything wider is an area."""


class Objects:
    def __init__(self, pixels: Pixels, tilesets: Tilesets, draft: Draft) -> None:
        self._pixels = pixels
        self._templates = Templates(tilesets, draft)
        self._draft = draft
        self._crossings: list[tuple[tuple[Point, ...], str, str, bool, str]] = []
        self._unknown: Counter[str] = Counter()
        self._unknown_names: list[str] = []
        self._areas: list[str] = []
        self._properties: list[str] = []
        self._hidden_rivers = 0

    def add(self, layers: Sequence[TiledLayer]) -> None:
        for layer in layers:
            for record, tile in map(self._templates.resolve, layer.record.records("objects", "an object")):
                self._add(record, tile, layer, secret=not (layer.visible and record.flag("visible", True)))
        join_rivers(self._draft)
        join_roads(self._draft)
        turn_downstream(self._draft)
        seats = BridgeLocator(self._draft)
        for points, kind, name, secret, notes in self._crossings:
            if len(points) > 1:
                seats.add_along(points, kind, name, secret, notes=notes)
            else:
                seats.add_at(points[0], kind, name, secret, notes)
        self._report()

    def _report(self) -> None:
        draft = self._draft
        if self._hidden_rivers:
            rivers = counted(self._hidden_rivers, "hidden river")
            draft.guesses.append(f"Rivers can't be secret, so players will see {rivers}.")
        draft.omit("Templates that are missing or can't be read", self._templates.missing)
        if self._unknown:
            objects = counted(self._unknown.total(), "object")
            draft.omissions.append(f"{objects} of no known meaning, in the layers {listed(self._unknown)}.")
        draft.omit("Lines that are neither river nor road", self._unknown_names)
        draft.omit("The outlines of these areas, which became single spots", self._areas)
        draft.omit("Properties of objects", self._properties)

    def _add(self, record: Record, tile: Tile | None, layer: TiledLayer, secret: bool) -> None:
        name, draft, notes = one_line(record.text("name")), self._draft, self._notes_of(record)
        object_class = record.text("type") or record.text("class")
        words = f"{tile.words if tile else ''} {property_words(record)} {object_class}"
        if offsets := _offsets(record, "polyline"):
            meaning = line_meaning(words) or line_meaning(layer.name) or line_meaning(name)
        elif (offsets := _offsets(record, "polygon")) and (meaning := _ring_meaning(words, layer.name, name)):
            offsets.append(offsets[0])
        else:
            offsets, meaning = [], None
        if offsets:
            points = tidied([self._placed(record, layer, offset) for offset in offsets])
            if meaning and points:
                self._add_line(meaning, points, name, secret, notes)
            else:
                self._unknown[layer.name] += 1
                self._unknown_names += filter(None, [name])
            return
        corners = [self._placed(record, layer, corner) for corner in _corners(record, tile)]
        wide = not tile and any(max(axis) - min(axis) > _WIDEST_SPOT for axis in zip(*corners, strict=True))
        if _offsets(record, "polygon") and (wide or not (place_kind_in(words) or place_kind_in(layer.name))):
            kinds = (region_kind_in(text) for text in (words, name, layer.name))
            sort = next((each for each in kinds if each != "country"), "country")
            if not crossing_kind_in(words) and draft.add_outline(
                name, sort, corners, secret=secret, notes=notes
            ):
                return
        point = Point(*(sum(axis) / len(corners) for axis in zip(*corners, strict=True)))
        kind = place_kind_in(words) or place_kind_in(layer.name)
        if text := one_line(record.record("text").text("text")):
            label_id = draft.fresh_id(text, "label")
            draft.labels.append(Label(id=label_id, text=text, at=rounded(*point), secret=secret, notes=notes))
        elif crossing := crossing_kind_in(words) or (not kind and crossing_kind_in(layer.name)):
            self._crossings.append(((point,), crossing, name, secret, notes))
        elif name or kind:
            kind = kind or "landmark"
            place_id = draft.fresh_id(name, kind)
            draft.places.append(
                Place(place_id, name, kind=kind, at=rounded(*point), secret=secret, notes=notes)
            )
            if wide:
                self._areas.append(name or place_id)
        elif notes:
            draft.notes.append(Note(id=draft.fresh_id("note"), at=rounded(*point), text=notes))
        else:
            self._unknown[layer.name] += 1

    def _notes_of(self, record: Record) -> str:
        """The text of its note properties. The names of the rest are kept for the report."""
        notes = []
        for entry in record.records("properties", "a property"):
            if entry.text("name").lower() in NOTE_PROPERTIES:
                notes.append(entry.text("value"))
            else:
                self._properties.append(entry.text("name"))
        return "\n".join(notes).strip()

    def _add_line(
        self, meaning: LineMeaning, points: tuple[Point, ...], name: str, secret: bool, notes: str
    ) -> None:
        draft = self._draft
        if meaning.river:
            river_id = draft.fresh_id(name, "river")
            draft.rivers.append(River(river_id, name, size=meaning.river, notes=notes, points=points))
            self._hidden_rivers += secret
        elif meaning.road:
            road_id = draft.fresh_id(name, meaning.road)
            draft.roads.append(
                Road(road_id, name, road_class=meaning.road, secret=secret, notes=notes, points=points)
            )
        else:
            self._crossings.append((points, meaning.crossing, name, secret, notes))

    def _placed(self, record: Record, layer: TiledLayer, offset: Point) -> Point:
        turned = complex(*offset) * math.e ** (1j * math.radians(record.number("rotation", 0)))
        x, y = record.number("x", 0) + layer.offset.x, record.number("y", 0) + layer.offset.y
        return self._pixels.point(x + turned.real, y + turned.imag)


def _ring_meaning(words: str, layer: str, name: str) -> LineMeaning | None:
    """A polygon is a closed road or river if it says so, and is not also called a place."""
    if place_kind_in(words):
        return None
    meaning = line_meaning(words) or line_meaning(layer) or line_meaning(name.rpartition(" ")[2])
    return meaning if meaning and not meaning.crossing else None


def _corners(record: Record, tile: Tile | None) -> list[Point]:
    """Return an object's corners in pixels from its position, which is its top left unless it is a tile."""
    if polygon := _offsets(record, "polygon"):
        return polygon
    tile = tile or Tile("", "", anchor=Point(0, 0))
    width, height = record.number("width", 0) or tile.size.x, record.number("height", 0) or tile.size.y
    left, top = tile.offset.x - tile.anchor.x * width, tile.offset.y - tile.anchor.y * height
    return [Point(left, top), Point(left + width, top + height)]


def _offsets(record: Record, key: str) -> list[Point]:
    return [Point(point.number("x"), point.number("y")) for point in record.records(key, "a point")]
