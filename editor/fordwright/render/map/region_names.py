"""The name of a region, spread in a gentle curve across the part of it that has most room."""

import math
import textwrap
from dataclasses import replace
from functools import lru_cache, partial
from itertools import compress
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from fordwright.core.cache import Memo
from fordwright.geometry.areas import polygons_in
from fordwright.geometry.arrays import Ints, as_array, as_point, rows_of, run_starts, spread, take
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box
from fordwright.model.features import Region
from fordwright.model.map import Ref
from fordwright.render.boxes import as_boxes, box_round, meeting, overlaps
from fordwright.render.map.label_arcs import boxes_of_each
from fordwright.render.map.letter_gaps import SLIDES, on_letters
from fordwright.render.map.line_lengths import LineLengths
from fordwright.render.map.names import Name
from fordwright.render.map.polylines import Polylines
from fordwright.render.map.region_chords import Chords, chords_of, share_on
from fordwright.render.map.zoom import Zoom
from fordwright.render.text import Face, Lettering

_LEAST_SPACING, _MOST_SPACING = 0.12, 0.55
_SMALLEST = 0.24
"""For names at their true size."""
_MOST_TRIED, _MOST_TRIED_FOR_REALMS = 32, 70
_MOST_CLASH = 0.15
_CLASH_COST = 6
_OFF_EDGE = 0.2
_ASTRAY_COST = 1.6
_COUNTRY_COST = 0.35
"""For a realm's name that lies wholly on named forests, ranges and the like."""
_CROWDING_COST = 0.8
"""For lying wholly within a line's height of another name."""
_LINE_COST = 1.4
"""For running all its length along a road."""
_STRUCK_COST = 0.3
"""For a road that runs through a letter for the length of the name's size."""
_CLOSER = 0.25
_WORTH_A_NUDGE = 0.2
_NUDGES = np.array(
    [complex(along, across) for along in (0, -0.7, 0.7, -1.5, 1.5) for across in (0, -0.6, 0.6)]
)
"""Along a name and across it, as shares of its size."""


class _Options(NamedTuple):
    """The best ways to write a name."""

    letterings: list[Lettering]
    middles: Floats
    merits: Floats
    overruns: Floats
    """For being longer than its chord. It counts as a clash."""
    boxes: Floats
    owners: Ints
    """The option that each box is of."""
    around: Box
    """Round them all, however they are nudged."""


class _Near(NamedTuple):
    """What a name keeps off."""

    taken: Floats
    names: Floats
    """With their margins."""
    lines: LineLengths
    edges: Box | None


_own_options: Memo[_Options | None] = Memo(512)
_nudges: Memo[_Options] = Memo(512)
_clashes: Memo[Floats] = Memo(1000)
_names: Memo[Name | None] = Memo(2000)


class RegionName(NamedTuple):
    region: Region
    area: BaseGeometry
    country: tuple[BaseGeometry, ...] = ()
    """The areas of the named country in a realm, which its own name keeps off."""

    def reach(self, zoom: Zoom) -> Box:
        """Return a box round everywhere that the name could be put."""
        box, near = Box(*self.area.bounds), self.region.name_near
        if near:
            box = box.joined(Box.around([near]).grown(math.hypot(box.width, box.height) / 2))
        return box.grown(_SMALLEST * zoom.text * (3 + 0.6 * len(self.region.title)))

    def placed(
        self, taken: Floats, names: Floats, strands: Polylines, zoom: Zoom, edges: Box | None
    ) -> Name | None:
        """Place the name clear of `taken` and within the edges if it can be.

        It keeps its distance from the boxes of other `names`, and crosses as little line as it can.
        None if a small map has no room.
        """
        if zoom.text > 2.5 and self.region.kind != "realm" and self.area.area**0.5 < 2 * zoom.text:
            return None  # From so far off, it would only crowd out the towns.
        options = _own_options.get_for(
            self, (zoom, edges), lambda: _options(self.without_extent(), zoom, edges)
        )
        if not options:
            return None
        around = options.around
        names = names + (names[:, 2:] - names[:, :2]).min(axis=1, keepdims=True) * (-1, -1, 1, 1)
        taken, names = taken[meeting(taken, around)], names[meeting(names, around)]
        spans = () if zoom.distant else strands.spans_in(Box(*self.area.bounds))
        lines = tuple(strand for strand, _, _ in spans)
        # A region is so large that most edits are in one, but few of them move a symbol or a line.
        key = zoom, edges, hash(taken.tobytes()), hash(names.tobytes()), lines
        inner = edges if edges and edges.joined(around) != edges else None
        return _names.get_for(
            self,
            key,
            lambda: self._best(options, _Near(taken, names, LineLengths(lines, around), inner), zoom),
        )

    def _best(self, options: _Options, near: _Near, zoom: Zoom) -> Name | None:
        best, clash, cost = _best_of(options, near)
        if cost > _WORTH_A_NUDGE and not (self.region.name_near or zoom.distant):
            options = _nudges.get_for(options, best, partial(_nudged, options, best, self))
            best, clash, _ = _best_of(options, near)
        most = _MOST_CLASH * (5 if self.region.kind == "realm" else 1)
        if zoom.crowded and clash > most and not self.region.name_near:
            return None
        middle = options.middles[best] if self.region.name_near else _slid(options, best, near, self)
        name = Name.placed(options.letterings[best], as_point(middle), self._colour)
        return name._replace(ref=Ref.to(self.region))

    @property
    def border(self) -> Floats:
        """Points along the region's border, if it has one that is drawn."""
        return _dots_round(self.area) if self.region.is_political else np.empty((0, 2))

    def without_extent(self) -> "RegionName":
        """Drop the region's hexes, points and notes. Its area says enough, and is quicker to hash."""
        return self._replace(region=replace(self.region, hexes=(), points=(), notes=""))

    @property
    def _colour(self) -> str:
        return "secret" if self.region.secret else "river-name" if self.region.is_water else "region-name"

    def _texts(self) -> list[str]:
        """The name set on one line and, if it can be broken, on two."""
        text = " ".join(self.region.title.split())
        text = text.upper() if self.region.is_political else text
        broken = textwrap.wrap(text, len(text) * 2 // 3 + 1, break_long_words=False)
        return [text, "\n".join(broken)] if len(broken) == 2 else [text]

    @property
    def _face(self) -> Face:
        return "spaced" if self.region.is_political else "italic"

    @property
    def _filled(self) -> float:
        """The share of a chord that the name spreads over."""
        return 0.66 if self.region.is_water else 0.8

    def _fits(self, text: str, chords: Chords, area: float, zoom: Zoom) -> Floats:
        """Two rows: the text's merit on each chord, which is at most 1, and its size there."""
        tight = Lettering(text, self._face, 1, spacing=_LEAST_SPACING)
        least = _SMALLEST * zoom.text * (1 if self.region.kind != "realm" else 1.15 if "\n" in text else 1.35)
        greatest = max(1.15 * least, (0.092 if self.region.is_political else 0.11) * area**0.35)
        fitting = np.minimum(
            self._filled * chords.lengths / max(tight.width, 1), 1.5 * chords.clearances / tight.height
        )
        merits = 0.6 * np.minimum(fitting / greatest, 1) + 0.25 * np.minimum(
            chords.clearances / (0.4 * area**0.5), 1
        )
        merits += 0.15 * np.minimum(chords.lengths / (1.3 * area**0.5), 1)
        merits -= 0.7 * (chords.degrees / 75) ** 2 + 0.12 * ("\n" in text)
        return np.array([merits, fitting.clip(least, greatest)])


def in_order(names: list[RegionName]) -> list[RegionName]:
    """Put realms first, and tell each realm and province of the named country that it holds."""
    country = [name.area for name in names if not (name.region.is_political or name.region.is_water)]
    boxes = as_boxes(area.bounds for area in country)
    told = (
        name._replace(country=tuple(compress(country, meeting(boxes, Box(*name.area.bounds)))))
        if name.region.is_political
        else name
        for name in names
    )
    return sorted(told, key=lambda name: name.region.kind != "realm")


def _best_of(options: _Options, near: _Near) -> tuple[int, float, float]:
    """Return the option with most room, the share of it that clashes, and the cost of what is in its way."""
    key = near.edges, hash(near.taken.tobytes()), hash(near.names.tobytes())
    clashes, costs, of_lines = _clashes.get_for(options, key, lambda: _clashes_of(options, near))
    costs = costs + of_lines * np.bincount(options.owners, near.lines.under(options.boxes))
    best = int((options.merits - costs).argmax())
    return best, float(clashes[best]), float(costs[best])


def _clashes_of(options: _Options, near: _Near) -> Floats:
    """Three rows: each option's share that clashes, its cost apart from lines, and that of a unit of line."""
    boxes, owners = options.boxes, options.owners
    sizes = np.bincount(owners, (boxes[:, 2:] - boxes[:, :2]).prod(axis=1)).clip(1e-9)
    beyond = sizes - np.bincount(owners, overlaps(boxes, np.array([near.edges]))) if near.edges else 0
    clashes = (_covered(boxes, owners, near.taken) + beyond) / sizes + options.overruns
    costs = _CLASH_COST * clashes + _CROWDING_COST * _covered(boxes, owners, near.names) / sizes
    return np.array([clashes, costs, _LINE_COST / sizes * [it.size for it in options.letterings]])


def _nudged(options: _Options, index: int, wanted: RegionName) -> _Options:
    """Return one option, and the same with its letters closer, each moved a little in every direction."""
    spread_out, middle, count = options.letterings[index], options.middles[index], len(_NUDGES)
    pair = spread_out, spread_out._replace(spacing=round(spread_out.spacing * _CLOSER, 3))
    turned = _NUDGES * spread_out.size * np.exp(1j * math.radians(spread_out.degrees))
    shifts = np.column_stack([turned.real, turned.imag]).round(3)
    own, which = boxes_of_each(pair, np.array([middle, middle]))
    boxes = (own + np.tile(shifts, 2)[:, None]).reshape(-1, 4)
    owners = (2 * np.arange(count)[:, None] + which).ravel()
    merits = -(0.02 * abs(_NUDGES)[:, None] + (0, 0.1)).ravel() - _cost_of_straying(wanted, boxes, owners)
    middles, overruns = (middle + shifts).repeat(2, axis=0), options.overruns[index].repeat(2 * count)
    return _Options([*pair] * count, middles, merits, overruns, boxes, owners, options.around)


def _slid(options: _Options, index: int, near: _Near, wanted: RegionName) -> Floats:
    """Return an option's middle, moved along so that any line it crosses misses its letters if it can."""
    lettering, middle, own = (
        options.letterings[index],
        options.middles[index],
        options.boxes[options.owners == index],
    )
    if not near.lines.under(own).any():
        return np.asarray(middle)
    around = box_round(own.reshape(-1, 2)).grown(SLIDES.max() * lettering.size)
    struck = on_letters(lettering, middle, near.lines.dots_in(around)) / lettering.size
    costs = _STRUCK_COST * struck + 0.02 * abs(SLIDES)
    better = np.flatnonzero(costs <= costs[0])
    if len(better) == 1:
        return np.asarray(middle)
    turn, costs = math.radians(lettering.degrees), costs[better]
    shifts = (np.outer(SLIDES[better], (math.cos(turn), math.sin(turn))) * lettering.size).round(3)
    boxes, owners = (
        (own + np.tile(shifts, 2)[:, None]).reshape(-1, 4),
        np.arange(len(better)).repeat(len(own)),
    )
    slid = _Options([lettering] * len(better), middle + shifts, -costs, 0 * costs, boxes, owners, around)
    costs += _clashes_of(slid, near)[1] + _cost_of_straying(wanted, boxes, owners)
    return np.asarray(slid.middles[costs.argmin()])


def _cost_of_straying(wanted: RegionName, boxes: Floats, owners: Ints) -> Floats:
    """What each option loses by lying across the shore or the border. A forest's name pays less."""
    is_strict = wanted.region.is_water or wanted.region.is_political
    corners = boxes + np.array([-1, -1, 1, 1]) * _OFF_EDGE * is_strict
    shapely.prepare(wanted.area)
    beyond = ~shapely.contains_xy(wanted.area, corners[:, [0, 2, 0, 2]], corners[:, [1, 1, 3, 3]])
    shares = np.bincount(owners, beyond.mean(axis=1)) / np.bincount(owners)
    return np.asarray(_ASTRAY_COST * np.sqrt(shares) if is_strict else shares / 2)


def _covered(boxes: Floats, owners: Ints, taken: Floats) -> Floats:
    """The area that each option shares with what is taken, most of which is nowhere near it."""
    if not len(taken):
        return np.zeros(owners[-1] + 1)
    firsts = np.flatnonzero(run_starts(owners))
    lows, highs = np.minimum.reduceat(boxes[:, :2], firsts), np.maximum.reduceat(boxes[:, 2:], firsts)
    across, down = ((lows[:, [at]] < taken[:, at + 2]) & (highs[:, [at]] > taken[:, at]) for at in (0, 1))
    option, other = np.nonzero(across & down)
    pair, ranks = spread(np.diff(firsts, append=len(owners))[option])
    ours, theirs = take(boxes, firsts[option][pair] + ranks), take(taken, other[pair])
    sides = (np.minimum(ours[:, 2:], theirs[:, 2:]) - np.maximum(ours[:, :2], theirs[:, :2])).clip(0)
    return np.bincount(option[pair], sides[:, 0] * sides[:, 1], len(firsts)).astype(float)


@lru_cache(maxsize=512)
def _dots_round(area: BaseGeometry) -> Floats:
    return shapely.get_coordinates(area.boundary.segmentize(max(0.3, area.length / 20_000)))


@lru_cache(maxsize=512)
def _options(wanted: RegionName, zoom: Zoom, edges: Box | None) -> _Options | None:
    region, area, country = wanted
    is_cut = edges and edges.joined(Box(*area.bounds)) != edges
    if not (parts := polygons_in(area.intersection(shapely.box(*edges)) if edges and is_cut else area)):
        return None
    texts, chords = wanted._texts(), chords_of(parts[0])
    merits, sizes = np.concatenate(
        [wanted._fits(text, chords, parts[0].area, zoom) for text in texts], axis=1
    )
    if country:
        merits -= _COUNTRY_COST * np.tile(share_on(country, chords), len(texts))
    tried = 1 if region.name_near else _MOST_TRIED_FOR_REALMS if region.is_political else _MOST_TRIED
    best = np.argsort(-merits, kind="stable")[:tried]
    which, chord = np.divmod(best, len(chords.lengths))
    chords, face, own_sizes = rows_of(chords, chord), wanted._face, sizes[best].round(3)
    ems = wanted._filled * chords.lengths / own_sizes
    spacings = np.choose(which, [Lettering(text, face, 1).spacings_for(ems) for text in texts])
    spacings = spacings.clip(0.04, _MOST_SPACING)
    rows = np.column_stack([which, own_sizes, chords.degrees, spacings, chords.arches])
    letterings = [
        Lettering(texts[int(text)], face, size, degrees, 0, spacing).arched(arch)
        for text, size, degrees, spacing, arch in rows.tolist()
    ]
    middles = as_array([region.name_near]) if region.name_near else chords.middles
    overruns = np.maximum([lettering.width for lettering in letterings] / chords.lengths - 1.3, 0) / 2
    boxes, owners = boxes_of_each(letterings, middles)
    if region.is_water or region.is_political:
        merits[best] -= _cost_of_straying(wanted, boxes, owners)
    around = box_round(boxes.reshape(-1, 2)).grown((abs(_NUDGES).max() + SLIDES.max()) * sizes[best].max())
    return _Options(letterings, middles, merits[best], overruns, boxes, owners, around)
