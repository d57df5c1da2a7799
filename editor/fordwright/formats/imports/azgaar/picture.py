"""What only the SVG in a .map file holds: in older versions the routes, markers and labels."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from fordwright.formats.imports.azgaar.world import AddedLabel, AzgaarRoute, AzgaarWorld, middle_of
from fordwright.formats.imports.documents import Record, number
from fordwright.geometry.points import Point

_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?")
_TAG = re.compile(r"<(/?)(g|path|use|text|textPath|tspan)\b([^<>]*)>([^<]*)")
_ATTRIBUTE = re.compile(r'\s([\w:-]{1,20})="([^"]*)"')
_WANTED = frozenset(("routes", "rivers", "markers", "labels", "textPaths"))
_ADDED_LABEL = re.compile(r"(?:label|addedLabel)\d+")


class _Element(NamedTuple):
    tag: str
    groups: list[str]
    """The ids of the nearest groups round it, outermost first."""
    values: dict[str, str]
    lines: list[str]
    """The lines of a text element."""

    @property
    def id(self) -> str:
        return self.values.get("id", "")


def read_picture(picture: str, world: AzgaarWorld) -> None:
    """Fill in whatever the file's lists did not give."""
    elements = list(_elements(picture))
    paths = [element for element in elements if element.tag == "path"]
    for path in paths:
        if "rivers" in path.groups and (river := re.fullmatch(r"river(\d{1,9})", path.id)):
            world.drawn_rivers[int(river[1])] = _centre_line(_segment_ends(path))
    if not world.routes:
        world.routes = [
            AzgaarRoute(path.groups[-1], "", _segment_ends(path), world.legends.take(path.id))
            for path in paths
            if "routes" in path.groups[:-1]
        ]
        if world.routes:
            world.guesses.append("This version stores no routes, so they were traced from its picture.")
    world.markers = world.markers or [
        _marker(element) for element in elements if "markers" in element.groups and "data-x" in element.values
    ]
    if not world.labels:
        _read_labels(elements, {path.id: path for path in paths}, world)


def _elements(picture: str) -> Iterator[_Element]:
    """A text's lines are complete only once all the elements have been read."""
    groups: list[str] = []
    lines: list[str] = []
    for closing, tag, rest, text in _TAG.findall(picture):
        if closing:
            if tag == "g":
                del groups[-1:]
        elif tag == "g":
            if not rest.endswith("/"):
                groups.append(dict(_ATTRIBUTE.findall(rest)).get("id", ""))
        elif tag in ("textPath", "tspan"):
            lines.append(text)
        else:
            lines = [text]
            if not _WANTED.isdisjoint(groups[-3:]):
                yield _Element(tag, groups[-3:], dict(_ATTRIBUTE.findall(rest)), lines)


def _segment_ends(path: _Element) -> list[Point]:
    segments = (_NUMBER.findall(segment) for segment in re.split("[MLC]", path.values.get("d", "")))
    return [
        Point(*(number(text, "a point of a path") for text in ends[-2:])) for ends in segments if ends[1:]
    ]


def _centre_line(outline: list[Point]) -> list[Point]:
    """Return a river's centre line from its source, given an outline that starts at its mouth."""
    banks = zip(outline[: (len(outline) + 1) // 2], reversed(outline), strict=False)
    return [Point((a.x + b.x) / 2, (a.y + b.y) / 2) for a, b in banks][::-1]


def _marker(element: _Element) -> Record:
    values = element.values
    kind = values.get("data-id", "").removeprefix("#marker").strip("_0123456789")
    return Record(
        {"id": element.id, "type": kind, "x": values["data-x"], "y": values.get("data-y")}, "a marker"
    )


def _read_labels(elements: list[_Element], paths: dict[str, _Element], world: AzgaarWorld) -> None:
    for element in elements:
        if element.tag != "text" or not _ADDED_LABEL.fullmatch(element.id):
            continue
        text, path = html.unescape(" ".join(element.lines)).strip(), paths.get(f"textPath_{element.id}")
        if not (points := _segment_ends(path) if path else []):
            world.labels.append(AddedLabel(text, None))
            continue
        x, y = middle_of(points)
        dragged = _NUMBER.findall(element.values.get("transform", "").partition("translate")[2])
        across, down = (number(value, "a label's position") for value in [*dragged, 0, 0][:2])
        world.labels.append(AddedLabel(text, Point(x + across, y + down), world.legends.take(element.id)))
