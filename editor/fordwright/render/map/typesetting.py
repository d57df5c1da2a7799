"""The type that each name is set in, and the names that stay where the GM put them."""

import math
import textwrap
from collections.abc import Iterator

import numpy as np
import shapely

from fordwright.geometry.curves import points_at
from fordwright.geometry.points import Point
from fordwright.model.map import Map, Ref
from fordwright.render.colours import as_colour
from fordwright.render.map.label_arcs import LabelArcs, arcs_along
from fordwright.render.map.marks import CROSSING_RANK, Mark
from fordwright.render.map.names import Name
from fordwright.render.map.polylines import Polyline
from fordwright.render.map.zoom import Zoom
from fordwright.render.text import Face, Lettering

_USUAL_TYPE: tuple[Face, float] = ("plain", 0.24)
_TYPE_BY_RANK: dict[int, tuple[Face, float]] = {
    0: ("bold", 0.34),
    1: ("bold", 0.29),
    2: ("bold", 0.25),
    CROSSING_RANK: ("italic", 0.205),
}
_LONGEST_LINE = 32
_FURTHEST_PIN = 0.8


def free_labels(shown: Map, players: bool) -> Iterator[Name]:
    for label in shown.labels:
        if label.text.strip() and not (players and label.secret):
            face: Face = "italic" if label.italic else "spaced"
            lettering = Lettering(label.text, face, label.size, label.angle, spacing=label.spacing)
            own = as_colour(label.colour or "")
            colour = "secret" if label.secret else own.name() if own.isValid() else "text"
            name = Name.placed(lettering.arched(label.curve), shown.locate(label.at), colour)
            yield name._replace(ref=Ref.to(label))


def at_its_offset(mark: Mark, offset: Point, zoom: Zoom) -> Name:
    at = Point(mark.at.x + offset.x * zoom.text, mark.at.y + offset.y * zoom.text)
    return Name.placed(lettering_of(mark, zoom), at)._replace(about=mark.at, ref=mark.ref)


def pinned_along(strand: Polyline) -> float | None:
    """How far along a line the GM put its name, unless the line no longer runs there."""
    if not (near := strand.course.name_near):
        return None
    line, spot = shapely.linestrings(strand.points[:, :2]), shapely.Point(near)
    return (
        float(shapely.line_locate_point(line, spot))
        if shapely.distance(line, spot) <= _FURTHEST_PIN
        else None
    )


def name_on(strand: Polyline, lettering: Lettering, arcs: LabelArcs, index: int) -> Name:
    bent = lettering._replace(
        degrees=round(float(arcs.degrees[index]), 1), bend=round(float(arcs.bends[index]), 3)
    )
    colour = "river-name" if strand.ink.kind == "water" else "text"
    return Name.placed(bent, Point(*arcs.centres[index].tolist()), colour)._replace(ref=strand.course.ref)


def pinned_name(strand: Polyline, along: float, zoom: Zoom) -> Name:
    lettering = line_lettering(strand, zoom)
    arcs = arcs_along(strand, np.array([along]), lettering, zoom)
    foot = points_at(strand.points[:, :2], strand.along, np.array([along]))
    return name_on(
        strand, lettering, arcs, int((arcs.centres @ (np.array(strand.course.name_near) - foot[0])).argmax())
    )


def lettering_of(mark: Mark, zoom: Zoom) -> Lettering:
    face, size = _TYPE_BY_RANK.get(mark.rank, _USUAL_TYPE)
    return Lettering(_wrapped(mark.name), face, size * zoom.text)


def _wrapped(name: str) -> str:
    """A long name goes on lines of about equal length, unless the GM has broken it."""
    if len(name) <= _LONGEST_LINE or "\n" in name:
        return name
    width = len(name) // math.ceil(len(name) / _LONGEST_LINE) + 5
    return textwrap.fill(name, width, break_long_words=False)


def line_lettering(strand: Polyline, zoom: Zoom) -> Lettering:
    name = " ".join(strand.course.name.split())
    if strand.ink.family == "river":
        return Lettering(
            name, "italic", {"stream": 0.22, "river": 0.28, "great": 0.33}[strand.ink.size] * zoom.text
        )
    return Lettering(name, "plain", 0.205 * zoom.text)
