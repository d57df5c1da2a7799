"""What the GM reads of a spot: its hex, terrain and region, what is in sight, and the notes there."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from fordwright.core.cache import LruCache
from fordwright.core.words import capitalised, fold
from fordwright.geometry.bearings import direction_of, initials
from fordwright.geometry.lines import foot_on
from fordwright.geometry.points import Box, Point
from fordwright.model import per_feature
from fordwright.model.features import NOTHING, Crossing, Note, River, Road
from fordwright.model.map import Map, Ref
from fordwright.model.positions import AtHex
from fordwright.model.terrain import CustomTerrain
from fordwright.network.titles import heading_of, title_of
from fordwright.play.travel.ground import hex_under, regions_at
from fordwright.play.travel.keyed import FURTHEST_AT_HAND, is_at_hand, is_here, located
from fordwright.play.views.fog import fog_for
from fordwright.play.views.sight import Sight

_UNDERFOOT = 0.1
_ON_CROSSING = 0.01

_Line: TypeAlias = tuple[River | Road, tuple[Point, ...], Box]
_lines: LruCache[list[_Line]] = LruCache(2)


class SpotNotes(NamedTuple):
    title: str
    """Empty for a note on the hex itself."""
    notes: str
    """Markdown, ending with the description as a quotation."""


@dataclass(frozen=True, slots=True)
class Whereabouts:
    headline: str
    """Such as `0405 · Forest · Wendbury · The Marches`."""
    entries: tuple[SpotNotes, ...]
    of_regions: tuple[SpotNotes, ...]


def read_spot(map: Map, point: Point) -> Whereabouts:
    """Describe a spot, with its secrets, for the GM alone."""
    names, entries = [], []
    for each in located(map, point, FURTHEST_AT_HAND):
        thing = each.thing
        if not is_at_hand(map, point, each.point):
            continue
        title = "" if isinstance(thing, Note) else heading_of(map, thing) + " (secret)" * thing.secret
        if title and not (isinstance(thing, Crossing) and (thing.kind == NOTHING or not thing.name)):
            names.append(title)
        aloud = "".join(f"> {line}\n" for line in thing.description.strip().splitlines())
        if text := f"{each.notes.strip()}\n\n{aloud}".strip():
            entries.append(SpotNotes(title, text))
    listed = _as_listed(map, point)
    ground = (
        (map.style.hex_number(hex_under(map, listed)), capitalised(_terrain(map, listed))) if map.grid else ()
    )
    if not ground and not names:
        roads = (road for road in map.roads if foot_on(map.points_of(road), point).gap <= _UNDERFOOT)
        names = [next((f"On {title_of(map, road)}" for road in roads), "Off the ways")]
    ids = regions_at(map, point)
    regions = sorted((it for it in map.regions if fold(it.id) in ids), key=lambda it: ids.index(fold(it.id)))
    wider = tuple(SpotNotes(it.title, it.notes.strip()) for it in regions if it.notes.strip())
    names += [", ".join(it.title + " (secret)" * it.secret for it in regions if it.name != "")]
    return Whereabouts(" · ".join(filter(None, (*ground, *names))), tuple(entries), wider)


def in_sight(map: Map, point: Point) -> str:
    """What can be read out, such as `Wendbury (NE), River Wend (here), forest (N, NW)`. It has no secrets."""
    sight, fog = Sight(map, [(point,)]), fog_for(map)
    seen: dict[str, dict[str, None]] = {}

    def add(title: str, spot: Point, origin: Point = point) -> None:
        where = "here" if math.dist(origin, spot) <= _UNDERFOOT else initials(direction_of(origin, spot))
        seen.setdefault(title, {})[where] = None

    for thing, spot in located(map, point, fog.sight + 2 * fog.grain):
        if isinstance(thing, Note) or thing.secret or thing.kind == NOTHING or is_here(map, point, spot):
            continue
        if sight.reaches(spot):
            add(title_of(map, thing) if thing.name != "" else f"a {thing.kind.replace('-', ' ')}", spot)
    for line, points, box in _lines.get(
        (map.rivers, map.roads, map.places, map.layout), lambda: _lines_of(map)
    ):
        reach = fog.sight + fog.grain
        if not box.grown(reach).holds(point) or (isinstance(line, Road) and (line.secret or not map.grid)):
            continue
        foot = foot_on(points, point)
        if foot.gap <= reach and sight.reaches(foot.point):
            add(title_of(map, line), foot.point)
    if map.grid:
        cell, own = hex_under(map, point), _terrain(map, point)
        for near in map.layout.neighbours(cell):
            centre = map.layout.centre(near)
            if near in sight.cells and (terrain := _terrain(map, centre)) not in ("", own):
                add(terrain, centre, map.layout.centre(cell))
    return ", ".join(f"{title} ({', '.join(where)})" for title, where in seen.items())


def note_at(map: Map, point: Point) -> Note:
    """The note there, or else a blank one that is not yet on the map."""
    notes = (note for note in map.notes if is_here(map, point, map.locate(note.at)))
    at = AtHex(hex_under(map, point)) if map.grid else Point(round(point.x, 3), round(point.y, 3))
    return next(notes, None) or Note(id=map.fresh_id("note"), at=at)


def with_note(map: Map, note: Note, text: str) -> Map:
    """A note that is left with nothing in it is taken off."""
    note = replace(note, text=text.strip())
    return map.with_item(note) if note.text or note.description or note.picture else map.without(Ref.to(note))


def _as_listed(map: Map, point: Point) -> Point:
    """Move a spot on a crossing into the hex that the crossing is listed under, as it may be on a side."""
    for thing, spot in located(map, point, _ON_CROSSING):
        if isinstance(thing, Crossing):
            return map.layout.centre(map.layout.hex_at(spot))
    return point


def _lines_of(map: Map) -> list[_Line]:
    lines: list[River | Road] = [*map.rivers, *map.roads]
    return [(line, points := per_feature.located.one(map, line), Box.around(points)) for line in lines]


def _terrain(map: Map, point: Point) -> str:
    terrain = (map.grid.terrain_at(hex_under(map, point)) if map.grid else None) or ""
    custom = map.find(CustomTerrain, terrain)
    return (custom and custom.name) or terrain.replace("-", " ")
