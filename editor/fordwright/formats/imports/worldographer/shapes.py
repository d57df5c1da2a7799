"""Worldographer's drawn lines and areas, which only their tags, layer or colour tell apart."""

import contextlib
import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

import shapely

from fordwright.core.frozen import FrozenMap
from fordwright.core.limits import MOST_MAP_POINTS, refuse_past
from fordwright.core.words import counted
from fordwright.formats.imports.draft import Draft, listed
from fordwright.formats.imports.freehand import tidied
from fordwright.formats.imports.results import Colour
from fordwright.formats.imports.vocabulary import LineMeaning, line_meaning, one_line, region_kind_in
from fordwright.formats.imports.worldographer.frame import CoordinateFrame, attributes
from fordwright.geometry.points import Point
from fordwright.model.features import River, Road
from fordwright.model.traits import Traits

_CURVE_STEP = 0.2
_MOST_CURVE_STEPS = 200
_CURVE_TOLERANCE = 0.015
_WIDEST_GAP = 0.5
_OTHER_LINES = re.compile(r"(?i)border|coast|wall|cliff|fence|zone|contour|boundary|label|grid")


@dataclass
class DrawnCrossing:
    """A bridge or a shipping lane, which can be placed only when all roads are in."""

    points: tuple[Point, ...]
    kind: str
    secret: bool
    traits: Traits


@dataclass
class _Tally:
    areas: Counter[str] = field(default_factory=Counter)
    unknown: Counter[str] = field(default_factory=Counter)
    tags: list[str] = field(default_factory=list)
    dots: int = 0
    by_colour: int = 0
    secret_rivers: int = 0
    points: int = 0


def add_shapes(root: Element, frame: CoordinateFrame, draft: Draft) -> list[DrawnCrossing]:
    tally, spans = _Tally(), []
    waters: list[tuple[LineMeaning, str, tuple[Point, ...]]] = []
    for shape in root.iterfind("shapes/shape"):
        tags, secret = one_line(shape.get("tags", "")), frame.is_secret(shape)
        if not frame.takes(shape.get("currentShapeViewLevel")):
            continue
        if _is_area(shape, tags) and _add_regions(shape, tags, _strokes(shape, frame, tally), secret, draft):
            continue
        meaning = _meaning_of(shape, tags, tally)
        if meaning and " " in tags:
            tally.tags.append(tags)
        for stroke in _strokes(shape, frame, tally) if meaning else ():
            assert meaning is not None
            if not (points := tidied(stroke, _CURVE_TOLERANCE)):
                tally.dots += 1
            elif meaning.river:
                waters.append((meaning, tags, points))
                tally.secret_rivers += secret
            elif meaning.road:
                road_id = draft.fresh_id(tags, meaning.road)
                draft.roads.append(Road(road_id, "", road_class=meaning.road, secret=secret, points=points))
            else:
                spans.append(
                    DrawnCrossing(points, meaning.crossing, secret, _material(meaning.crossing, tags))
                )
    _add_rivers(waters, draft)
    _report(tally, draft)
    return spans


def _is_area(shape: Element, tags: str) -> bool:
    """A river's own shape is no region. A path is one if it is called a border."""
    if shape.get("type") == "Path":
        return "border" in tags.lower() and not line_meaning(tags)
    return shape.get("type") == "Polygon" and not line_meaning(tags)


def _add_regions(
    shape: Element, tags: str, strokes: Iterator[list[Point]], secret: bool, draft: Draft
) -> bool:
    kind, fields = region_kind_in(tags), {}
    with contextlib.suppress(ValueError, TypeError):
        fields["colour"] = Colour(*map(float, shape.get("fillColor", "").split(",")[:3])).text
    closed = (
        stroke
        for stroke in strokes
        if shape.get("type") == "Polygon" or (stroke and math.dist(stroke[0], stroke[-1]) < _WIDEST_GAP)
    )
    kind = region_kind_in(shape.get("mapLayer", "")) if kind == "country" else kind
    added = [
        draft.add_outline(tags, kind, tidied(it, _CURVE_TOLERANCE), (), secret=secret, **fields)
        for it in closed
    ]
    return any(added)


def _meaning_of(shape: Element, tags: str, tally: _Tally) -> LineMeaning | None:
    if shape.get("type") != "Path":
        tally.areas[tags or "untagged"] += 1
        return None
    layer = shape.get("mapLayer", "")
    meaning = line_meaning(tags)
    if meaning is None and not _OTHER_LINES.search(f"{tags} {layer}"):
        meaning = line_meaning(layer)
        if meaning is None and (meaning := _meaning_of_colour(shape.get("strokeColor", ""))):
            tally.by_colour += 1
    if meaning is None:
        tally.unknown[tags or "untagged"] += 1
    return meaning


def _meaning_of_colour(text: str) -> LineMeaning | None:
    try:
        red, green, blue = map(float, text.split(",")[:3])
    except ValueError:
        return None
    if blue > red + 0.15 and blue > green - 0.05 and blue > 0.5:
        return LineMeaning(river="river")
    if math.dist((red, green, blue), (0.81, 0.71, 0.3)) < 0.15:
        return LineMeaning(road="track")
    is_brown = 0.8 > red > green > blue and green > 0.45 * red and red - blue > 0.15
    return LineMeaning(road="road") if is_brown or max(red, green, blue) < 0.15 else None


def _strokes(shape: Element, frame: CoordinateFrame, tally: _Tally) -> Iterator[list[Point]]:
    stroke: list[Point] = []
    for element in shape.findall("p"):
        step = attributes(element, "a point of a line")
        added = [frame.point(step.number("x"), step.number("y"))]
        if step.text("type") == "m" and stroke:
            yield stroke
            stroke = []
        elif step.text("type") == "c" and stroke:
            first, second = (frame.point(step.number(f"cx{n}"), step.number(f"cy{n}")) for n in (1, 2))
            added = _curve(stroke[-1], first, second, added[0])
        stroke += added
        tally.points += len(added)
        refuse_past(tally.points, MOST_MAP_POINTS, "points")
    yield stroke


def _curve(start: Point, first: Point, second: Point, end: Point) -> list[Point]:
    """A cubic Bézier in short steps, without its start."""
    length = math.dist(start, first) + math.dist(first, second) + math.dist(second, end)
    steps = min(math.ceil(length / _CURVE_STEP), _MOST_CURVE_STEPS)
    points = []
    for t in (step / steps for step in range(1, steps + 1)):
        weights = ((1 - t) ** 3, 3 * (1 - t) ** 2 * t, 3 * (1 - t) * t**2, t**3)
        x, y = (
            math.fsum(map(math.prod, zip(weights, axis, strict=True)))
            for axis in zip(start, first, second, end, strict=True)
        )
        points.append(Point(x, y))
    return points


def _material(kind: str, tags: str) -> Traits:
    found = re.search(r"stone|wood", tags.lower())
    return FrozenMap({"material": found[0]} if found and kind == "bridge" else {})


def _add_rivers(waters: list[tuple[LineMeaning, str, tuple[Point, ...]]], draft: Draft) -> None:
    """Add the rivers, merging alike paths that meet end to end: some tools draw one for each hex side."""
    alike: dict[tuple[LineMeaning, str], list[tuple[Point, ...]]] = {}
    for meaning, tags, points in waters:
        alike.setdefault((meaning, tags), []).append(points)
    for (meaning, tags), strokes in alike.items():
        starts = {stroke[:2] for stroke in strokes}
        for line in shapely.get_parts(shapely.line_merge(shapely.MultiLineString(strokes))):
            points = tuple(Point(x, y) for x, y in line.coords)
            drawn_backwards = points[:2] not in starts and points[::-1][:2] in starts
            river = River(
                draft.fresh_id(tags, "river"),
                "",
                size=meaning.river or "river",
                points=points[::-1] if drawn_backwards else points,
            )
            draft.rivers.append(river)
    if len(draft.rivers) < len(waters):
        became = f"{counted(len(waters), 'line')} became {counted(len(draft.rivers), 'river')}"
        draft.guesses.append(f"River lines that meet end to end are merged: {became}.")


def _report(tally: _Tally, draft: Draft) -> None:
    if tally.by_colour:
        draft.guesses.append(
            f"Taken for a river or road by colour alone: {counted(tally.by_colour, 'line')}."
        )
    if tally.secret_rivers:
        draft.guesses.append(
            f"Rivers can't be secret, so players will see {counted(tally.secret_rivers, 'GM-only river')}."
        )
    if tally.unknown:
        draft.omissions.append(
            f"{counted(tally.unknown.total(), 'line')} of neither river nor road: {listed(tally.unknown)}."
        )
    if tally.areas:
        draft.omissions.append(f"{counted(tally.areas.total(), 'filled shape')}: {listed(tally.areas)}.")
    draft.omit("These tags did not become their lines' names", tally.tags)
    if tally.dots:
        draft.omissions.append(f"{counted(tally.dots, 'line')} of no length.")
