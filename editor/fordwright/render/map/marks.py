"""Everything on a map that has a symbol, and which of them there is room for at a zoom."""

import math
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from fordwright.core.cache import Memo
from fordwright.core.sharing import indexes_in
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box, Point
from fordwright.model.features import UNSURVEYED, Crossing, Place, Toll
from fordwright.model.map import Map, Ref
from fordwright.model.per_feature import place_points
from fordwright.model.traits import Traits
from fordwright.network.sites.build_sites import dimensions_of
from fordwright.network.sites.headings import way_heading
from fordwright.network.sites.records import Placement, Site
from fordwright.network.sites.survey import survey
from fordwright.render.boxes import as_boxes, meeting, one_to_a_cell, shifted
from fordwright.render.map.crossing_glyphs import symbol_of
from fordwright.render.map.layers import Layer
from fordwright.render.map.symbols import Symbol, crossing_symbol, place_symbol
from fordwright.render.map.zoom import Zoom
from fordwright.render.pictures import ImageFile
from fordwright.rules.rulebook import Rulebook

PARTY_RANK = -1
CROSSING_RANK = 20
_SITE_RANK = 21
_NOTE_RANK = 22
_RANKS = {
    "capital": 0,
    "city": 0,
    "town": 1,
    "port": 1,
    "castle": 2,
    "village": 3,
    "temple": 4,
    "abbey": 4,
    "tower": 5,
}
_MINOR_RANK = 6
_NO_TOLL = Toll()
_SIZES = {"stream": 0.8, "river": 1, "great": 1.3}
_DOTS_BELOW = 29
"""Pixels to a symbol's unit."""


class Mark(NamedTuple):
    rank: int
    """Lower ranks come first for room, and are drawn on top."""
    at: Point
    symbol: Symbol
    name: str = ""
    size: float = 1
    shift: Point = Point(0, 0)
    """In symbol units, to clear another symbol at the same spot."""
    on: str = ""
    """The family of line whose drawn curve it keeps to."""
    initial: str = ""
    kind: str = ""
    """Of a crossing."""
    ref: Ref | None = None
    name_offset: Point | None = None

    def centre(self, zoom: Zoom) -> Point:
        return Point(self.at.x + self.shift.x * zoom.symbol, self.at.y + self.shift.y * zoom.symbol)

    def scale(self, zoom: Zoom) -> float:
        return self.size * (zoom.text if self.rank == PARTY_RANK else zoom.symbol)

    def box(self, zoom: Zoom) -> Box:
        return shifted(self.symbol.box, *self.centre(zoom), self.scale(zoom))


_marks: Memo[Mark] = Memo(20_000)


class Marks:
    """The marks that are shown at one zoom, best first."""

    def __init__(self, marks: Sequence[Mark], zoom: Zoom, before: "Marks | None" = None) -> None:
        """Those `before` are from an earlier map, at the same zoom."""
        self.all = list(marks)
        if zoom.crowded:
            self.all = _thinned(self.all, zoom)
        old = before.boxes if before else np.empty((0, 4))
        was = np.array(indexes_in(before.all if before else (), self.all), int)
        fresh, kept = np.flatnonzero(was < 0), was[was >= 0]
        self.boxes: Floats = np.empty((len(was), 4), order="F")
        self.boxes[was >= 0] = old[kept]
        self.boxes[fresh] = as_boxes(self.all[index].box(zoom) for index in fresh.tolist())
        self.changes: Floats = np.concatenate((self.boxes[fresh], np.delete(old, kept, axis=0)))
        """The boxes of the marks that only one of the two has."""

    def within(self, box: Box) -> tuple[Mark, ...]:
        return tuple(self.all[index] for index in np.flatnonzero(meeting(self.boxes, box)).tolist())


def _thinned(marks: list[Mark], zoom: Zoom) -> list[Mark]:
    if zoom.symbol * zoom.pixels < _DOTS_BELOW:
        marks = [_as_dot(mark) for mark in marks if mark.rank < CROSSING_RANK]
    if zoom.symbol < 1.8 or not marks:
        return marks
    kept = one_to_a_cell(np.array([mark.at for mark in marks]), 0.5 * zoom.symbol, 0.5 * zoom.symbol)
    return [marks[index] for index in kept.tolist()]


def _as_dot(mark: Mark) -> Mark:
    size = {0: 1.7, 1: 1.35}.get(mark.rank, 1)
    return mark._replace(symbol=Symbol("dot", faint=mark.symbol.faint), size=size, shift=Point(0, 0))


def marks_of(
    shown: Map,
    rules: Rulebook,
    hidden: frozenset[Layer],
    pictures: Mapping[str, ImageFile],
    *,
    players: bool,
    crossings: bool,
) -> list[Mark]:
    """List a map's marks in order of rank. Without `crossings`, the map need not be surveyed."""
    marks: list[Mark] = []
    if crossings and Layer.CROSSINGS not in hidden:
        marks += _crossings(shown, rules, players)
    if Layer.PLACES not in hidden:
        marks += _places(shown, {spot_of(mark.at) for mark in marks}, pictures, players)
    if crossings and not players and Layer.SITES not in hidden:
        marks += map(_unsurveyed, survey(shown).unsurveyed)
    if shown.notes and not players and Layer.NOTES not in hidden:
        taken = {spot_of(mark.at) for mark in marks}
        for note in shown.notes:
            at = shown.locate(note.at)
            shift = Point(-0.3, -0.2) if spot_of(at) in taken else Point(0, 0)
            marks.append(Mark(_NOTE_RANK, at, Symbol("note"), shift=shift))
    # Shuffling ties keeps short the chains of names that wait on each other for room.
    return sorted(marks, key=lambda mark: (mark.rank, zlib.crc32(mark.name.encode(errors="replace"))))


def with_keys(marks: list[Mark], keys: Mapping[Ref, str]) -> list[Mark]:
    if not keys:
        return marks
    keyed = ((mark, keys.get(mark.ref) if mark.ref else None) for mark in marks)
    return [mark._replace(symbol=mark.symbol._replace(key=key)) if key else mark for mark, key in keyed]


def spot_of(point: Point) -> tuple[int, int]:
    """Round a point to a key that is equal for symbols that would hide each other."""
    return round(point.x * 20), round(point.y * 20)


def is_only_rumoured(place: Place, shown: Map) -> bool:
    if not (place.rumoured and shown.fog):
        return False
    return shown.fog.state_of(shown.fog.cell_at(shown.locate(place.at), shown.layout)) == "unknown"


def _places(
    shown: Map, crossed: set[tuple[int, int]], pictures: Mapping[str, ImageFile], players: bool
) -> Iterator[Mark]:
    points = place_points(shown)
    for place in shown.places:
        if players and place.secret:
            continue
        at, picture = points[place.id], pictures.get(place.symbol or "")
        facts = at, picture, spot_of(at) in crossed, is_only_rumoured(place, shown), players
        yield _marks.get_for(place, facts, partial(_place_mark, place, *facts))


def _place_mark(
    place: Place, at: Point, picture: ImageFile | None, crossed: bool, rumoured: bool, players: bool
) -> Mark:
    name, symbol = place.id if place.name is None else place.name, place_symbol(place.kind, picture)
    if place.secret:
        symbol = symbol._replace(faint=True, badges=("secret",))
    elif rumoured:
        symbol, name = Symbol("rumour") if players else symbol._replace(faint=True), name and f"{name}?"
    # A place on a river stands just behind its crossing, so that both can be seen.
    shift = Point(-0.06, -0.27) if crossed else Point(0, 0)
    rank = _RANKS.get(place.kind, _MINOR_RANK)
    return Mark(rank, at, symbol, name, shift=shift, ref=Ref.to(place), name_offset=place.name_offset)


def _crossings(shown: Map, rules: Rulebook, players: bool) -> Iterator[Mark]:
    placements = survey(shown).placements if shown.crossings else {}
    sharing: dict[tuple[int, int], int] = {}
    for crossing in shown.crossings:
        if players and crossing.secret:
            continue
        placement = placements[crossing.id]
        spot = spot_of(placement.point)
        turn = sharing[spot] = sharing.get(spot, -1) + 1
        facts = placement, rules, players, turn, _castles(shown, rules, crossing, placement)
        yield _marks.get_for(crossing, facts, partial(_crossing_mark, crossing, *facts))


def _crossing_mark(
    crossing: Crossing,
    placement: Placement,
    rules: Rulebook,
    players: bool,
    turn: int,
    castles: tuple[int, ...],
) -> Mark:
    """`turn` counts the crossings at the same spot that come before it."""
    aside, across = 0.4 * ((turn + 1) // 2) * (-1) ** turn, placement.across
    return Mark(
        CROSSING_RANK,
        placement.point,
        _crossing_symbol(crossing, placement, rules, players, castles),
        crossing.name or "",
        _size_at(placement),
        Point(-across.y * aside, across.x * aside),
        {"river": "river", "site": "river", "way": "road", "line": "crossing"}.get(placement.on, ""),
        kind=crossing.kind,
        ref=Ref.to(crossing),
        name_offset=crossing.name_offset,
    )


def _castles(shown: Map, rules: Rulebook, crossing: Crossing, placement: Placement) -> tuple[int, ...]:
    """The bearing of each end that has one."""
    if not crossing.castles:
        return ()
    heading, ends = (
        round(way_heading(shown, crossing, placement)),
        dimensions_of(shown, rules, crossing).castles,
    )
    return tuple(bearing for bearing, stands in zip((heading + 180, heading), ends, strict=True) if stands)


def _size_at(placement: Placement) -> float:
    """Size a crossing's symbol to span the water, but to leave room for a place."""
    rivers = (water for water in placement.waters if water.rivers)
    size = max((_SIZES[water.size] * (1.15 if water.kind == "chasm" else 1) for water in rivers), default=1)
    return 0.82 * size if placement.site and placement.site.place else size


def _crossing_symbol(
    crossing: Crossing, placement: Placement, rules: Rulebook, players: bool, castles: tuple[int, ...]
) -> Symbol:
    degrees = round(math.degrees(math.atan2(placement.across.y, placement.across.x)))
    wanted = {
        "toll": crossing.toll != _NO_TOLL and not crossing.destroyed,
        "secret": crossing.secret,
        "flagged": bool(placement.problem) and not players,
    }
    glyph, badges = symbol_of(crossing, rules), tuple(badge for badge, shown in wanted.items() if shown)
    return _symbol(
        glyph, crossing.traits, crossing.destroyed, bool(crossing.points), degrees, badges, castles
    )


@lru_cache(maxsize=4096)
def _symbol(
    glyph: str,
    traits: Traits,
    destroyed: bool,
    is_line: bool,
    degrees: int,
    badges: tuple[str, ...],
    castles: tuple[int, ...],
) -> Symbol:
    symbol = crossing_symbol(glyph, traits, destroyed=destroyed)
    return symbol.turned(degrees)._replace(
        badges=(*symbol.badges, *badges),
        faint="secret" in badges,
        drawn_as_line=is_line and "causeway" in glyph and not destroyed,
        castles=castles,
    )


def _unsurveyed(site: Site) -> Mark:
    symbol = Symbol(UNSURVEYED, crossing=True)
    if site.place:
        return Mark(_SITE_RANK, site.point, symbol, size=0.65, shift=Point(0.24, 0.17))
    return Mark(_SITE_RANK, site.point, symbol, on="river")
