"""The name of a region, spread in a gentle curve across the part of it that has most room."""

import math
import textwrap
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from fordwright.geometry.areas import polygons_in
from fordwright.geometry.arrays import Ints, as_array, as_point, rows_of, run_starts, spread, take
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box
from fordwright.model.features import Region
from fordwright.model.map import Ref
from fordwright.render.boxes import box_round, meeting, overlaps
from fordwright.render.map.label_arcs import boxes_of_each
from fordwright.render.map.names import Name
from fordwright.render.map.zoom import Zoom
from fordwright.render.text import Face, Lettering

_DEGREES = np.array([0, -12, 12, -28, 28, -48, 48, -75, 75])
_STEPS = np.linspace(-1, 1, 61)
_LEAST_SPACING, _MOST_SPACING = 0.12, 0.55
_SMALLEST = 0.24
"""For names at their true size."""
_MOST_TRIED = 60
_MOST_CLASH = 0.15
_CLASH_COST = 6
_OFF_SHORE = 0.2
_ASHORE_COST = 3


class _Chords(NamedTuple):
    """Straight lines across a region, as columns."""

    middles: Floats
    degrees: Floats
    lengths: Floats
    clearances: Floats
    """From each middle to the border."""
    arches: Floats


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


class RegionName(NamedTuple):
    region: Region
    area: BaseGeometry

    def reach(self, zoom: Zoom) -> Box:
        """Return a box round everywhere that the name could be put."""
        box, near = Box(*self.area.bounds), self.region.name_near
        if near:
            box = box.joined(Box.around([near]).grown(math.hypot(box.width, box.height) / 2))
        return box.grown(_SMALLEST * zoom.text * (3 + 0.6 * len(self.region.title)))

    def placed(self, taken: Floats, zoom: Zoom, edges: Box | None) -> Name | None:
        """Place the name clear of `taken` and within the edges if it can be.

        None if a small map has no room.
        """
        if zoom.text > 2.5 and self.region.kind != "realm" and self.area.area**0.5 < 2 * zoom.text:
            return None  # From so far off, it would only crowd out the towns.
        if not (options := _options(self.without_extent(), zoom, edges)):
            return None
        boxes, owners = options.boxes, options.owners
        taken = taken[meeting(taken, box_round(boxes.reshape(-1, 2)))]
        covered = _covered(boxes, owners, taken)
        sizes = np.bincount(owners, (boxes[:, 2:] - boxes[:, :2]).prod(axis=1))
        beyond = sizes - np.bincount(owners, overlaps(boxes, np.array([edges]))) if edges else 0
        clashes = (covered + beyond) / sizes.clip(1e-9)
        clashes += options.overruns
        best = int((options.merits - _CLASH_COST * clashes).argmax())
        most = _MOST_CLASH * (5 if self.region.kind == "realm" else 1)
        if zoom.crowded and clashes[best] > most and not self.region.name_near:
            return None
        name = Name.placed(options.letterings[best], as_point(options.middles[best]), self._colour)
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

    def _fits(self, text: str, chords: _Chords, area: float, zoom: Zoom) -> Floats:
        """Two rows: the text's merit on each chord, which is at most 1, and its size there."""
        tight = Lettering(text, self._face, 1, spacing=_LEAST_SPACING)
        least = _SMALLEST * zoom.text * (1.35 if self.region.kind == "realm" else 1)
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


def _covered(boxes: Floats, owners: Ints, taken: Floats) -> Floats:
    """The area that each option shares with what is taken, most of which is nowhere near it."""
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
    region, area = wanted
    is_cut = edges and edges.joined(Box(*area.bounds)) != edges
    if not (parts := polygons_in(area.intersection(shapely.box(*edges)) if edges and is_cut else area)):
        return None
    texts, chords = wanted._texts(), _chords(parts[0])
    merits, sizes = np.concatenate(
        [wanted._fits(text, chords, parts[0].area, zoom) for text in texts], axis=1
    )
    best = np.argsort(-merits, kind="stable")[: 1 if region.name_near else _MOST_TRIED]
    which, chord = np.divmod(best, len(chords.lengths))
    chords, letterings, face = rows_of(chords, chord), [], wanted._face
    rows = np.column_stack([which, sizes[best], chords.degrees, chords.lengths, chords.arches])
    for text, size, degrees, length, arch in rows.tolist():
        sized = Lettering(texts[int(text)], face, round(size, 3), degrees)
        spacing = min(max(sized.spread(wanted._filled * length).spacing, 0.04), _MOST_SPACING)
        letterings.append(sized._replace(spacing=spacing).arched(arch))
    middles = as_array([region.name_near]) if region.name_near else chords.middles
    overruns = np.maximum([lettering.width for lettering in letterings] / chords.lengths - 1.3, 0) / 2
    boxes, owners = boxes_of_each(letterings, middles)
    if region.is_water:  # A sea's name keeps off the shore.
        corners = boxes + np.array([-1, -1, 1, 1]) * _OFF_SHORE
        ashore = ~shapely.contains_xy(parts[0], corners[:, [0, 2, 0, 2]], corners[:, [1, 1, 3, 3]])
        merits[best] -= _ASHORE_COST * np.bincount(owners, ashore.mean(axis=1)) / np.bincount(owners)
    return _Options(letterings, middles, merits[best], overruns, boxes, owners)


@lru_cache(maxsize=1024)
def _chords(polygon: shapely.Polygon) -> _Chords:
    """Return straight lines across a polygon at several slopes, through spots all over it."""
    left, top, right, bottom = polygon.bounds
    shares = np.linspace(0.1, 0.9, 7)
    spots = (left + (right - left) * shares[:, None] + 1j * (top + (bottom - top) * shares)).ravel()
    shapely.prepare(polygon)
    spots = spots[shapely.contains_xy(polygon, spots.real, spots.imag)]
    spots = np.append(spots, complex(*polygon.representative_point().coords[0]))
    headings = np.tile(np.exp(1j * np.radians(_DEGREES)), len(spots))
    starts, along = spots.repeat(len(_DEGREES)), _STEPS * math.hypot(right - left, bottom - top)
    probes = starts[:, None] + headings[:, None] * along
    outside = (probes.real < left) | (probes.real > right) | (probes.imag < top) | (probes.imag > bottom)
    unsure = probes[~outside]
    outside[~outside] = ~shapely.contains_xy(polygon, unsure.real, unsure.imag)
    half_step = (along[1] - along[0]) / 2
    back = np.where(outside & (along < 0), along, along[0]).max(axis=1) + half_step
    forth = np.where(outside & (along > 0), along, along[-1]).min(axis=1) - half_step
    middles = starts + headings * (back + forth) / 2
    clearances = shapely.distance(polygon.boundary, shapely.points(middles.real, middles.imag))
    # It curves round the region's middle.
    below = ((complex(*polygon.centroid.coords[0]) - middles) / headings).imag >= -0.2 * clearances
    centres, degrees = np.column_stack([middles.real, middles.imag]).round(3), np.tile(_DEGREES, len(spots))
    chords = _Chords(centres, degrees, forth - back, clearances, np.where(below, 16.0, -16.0))
    # Spots on one line give much the same chord.
    keys = np.column_stack([np.rint(centres / (3 * half_step)), degrees]).tolist()
    return rows_of(chords, np.array(list({tuple(key): index for index, key in enumerate(keys)}.values())))
