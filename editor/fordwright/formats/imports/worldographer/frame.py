"""Worldographer's coordinates, levels and layers."""

import math
from collections import Counter
from xml.etree.ElementTree import Element

from fordwright.core.errors import InputError
from fordwright.formats.imports.documents import Record
from fordwright.formats.imports.draft import check_reach, rounded
from fordwright.geometry.lattice import STEP, Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.positions import AtHex, Position

_HEX = 300
_LANE = 225
_AT_CENTRE = 0.02


def attributes(element: Element | None, what: str) -> Record:
    return Record({} if element is None else element.attrib, what)


class CoordinateFrame:
    def __init__(self, root: Element, level: str) -> None:
        orientation = root.get("hexOrientation", "").upper()
        if orientation not in ("COLUMNS", "ROWS"):
            cause = (
                f"This Worldographer map is not in hexes: its grid is {orientation.lower() or 'not stated'}."
            )
            raise InputError(cause, "Export it as an image, and trace that as a background.")
        numbering = attributes(root.find("gridandnumbering"), "the numbering")
        self.first = Hex(numbering.whole("numberFirstCol", 0), numbering.whole("numberFirstRow", 0))
        check_reach(*self.first)
        flat = orientation == "COLUMNS"
        # The second lane is the shifted one, whatever its number.
        second_lane = (self.first.column if flat else self.first.row) + 1
        self.layout = Layout(f"{'flat' if flat else 'pointy'}-{'odd' if second_lane % 2 else 'even'}")
        self.level = level
        self.off_level: Counter[str] = Counter()
        self.unplaced = 0
        self._origin = self.layout.centre(self.first)
        self._hidden = {
            layer.get("name") for layer in root.iter("maplayer") if layer.get("isVisible") == "false"
        }

    def point(self, x: float, y: float) -> Point:
        across, down = (STEP / _LANE, 1 / _HEX) if self.layout.flat else (1 / _HEX, STEP / _LANE)
        return Point(self._origin.x + (x - _HEX / 2) * across, self._origin.y + (y - _HEX / 2) * down)

    def hex_of_tile(self, x: float, y: float) -> Hex:
        """Return a tile's hex. It is placed by the top left corner of its box, which lies in a neighbour."""
        readings = self.point(x + _HEX / 2, y + _HEX / 2), self.point(x, y)
        centre = min(
            readings, key=lambda point: math.dist(point, self.layout.centre(self.layout.hex_at(point)))
        )
        return self.layout.hex_at(centre)

    def position(self, point: Point) -> Position:
        cell = self.layout.hex_at(point)
        return AtHex(cell) if math.dist(point, self.layout.centre(cell)) < _AT_CENTRE else rounded(*point)

    def takes(self, level: str | None) -> bool:
        """Whether an item is on the level that is imported. The rest are counted."""
        taken = not level or not self.level or level.upper() == self.level.upper()
        if level and not taken:
            self.off_level[level.title()] += 1
        return taken

    def location_of(self, element: Element) -> Point | None:
        location = element.find("location")
        self.unplaced += location is None
        if location is None or not self.takes(location.get("viewLevel")):
            return None
        where = attributes(location, f"a {element.tag}'s location")
        return self.point(where.number("x"), where.number("y"))

    def is_hidden(self, layer: str) -> bool:
        return layer in self._hidden

    def is_secret(self, element: Element) -> bool:
        return element.get("isGMOnly") == "true" or self.is_hidden(element.get("mapLayer", ""))
