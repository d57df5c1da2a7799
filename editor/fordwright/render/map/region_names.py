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
<<<<<<< Updated upstream
from fordwright.geometry.arrays import Ints
=======
from fordwright.geometry.arrays import as_point
>>>>>>> Stashed changes
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box
from fordwright.model.features import Region
from fordwright.model.map import Ref
from fordwright.render.boxes import overlaps
from fordwright.render.map.names import Name
from fordwright.render.map.zoom import Zoom
from fordwright.render.text import Face, Lettering

_DEGREES = np.array([0, -12, 12, -28, 28, -48, 48, -75, 75])
_STEPS = np.linspace(-1, 1, 61)
_FILLED = 0.8
"""The share of a chord that a name spreads over."""
_LEAST_SPACING, _MOST_SPACING = 0.12, 0.75
_SMALLEST = 0.24
"""For names at their true size."""
_MOST_TRIED = 60
_MOST_CLASH = 0.15
_CLASH_COST = 6


class _Chords(NamedTuple):
    """Straight lines across a region, as columns."""

    middles: Floats
    degrees: Floats
    lengths: Floats
    clearances: Floats
    """From each middle to the border."""
    arches: Floats


class _Option(NamedTuple):
    name: Name
    merit: float
    overrun: float
    """For being longer than its chord. It counts as a clash."""


class RegionName(NamedTuple):
    region: Region
    area: BaseGeometry

    def reach(self, zoom: Zoom) -> Box:
        """All that the name could cover."""
        box, near = Box(*self.area.bounds), self.region.name_near
        if near:
            box = box.joined(Box.around([near]).grown(math.hypot(box.width, box.height) / 2))
        return box.grown(_SMALLEST * zoom.text * (3 + 0.6 * len(self.region.title)))

    def placed(self, taken: Floats, zoom: Zoom, edges: Box | None) -> Name | None:
        """Clear of the `taken` boxes and within the edges if it can be. None if a small map has no room."""
        if zoom.text > 2.5 and self.region.kind != "realm" and self.area.area**0.5 < 2 * zoom.text:
            return None  # From so far off, it would only crowd out the towns.
        options, boxes, owners = _options(self._without_extent(), zoom, edges)
        if not options:
            return None
<<<<<<< Updated upstream
        sizes = np.bincount(owners, (boxes[:, 2:] - boxes[:, :2]).prod(axis=1))
        beyond = sizes - np.bincount(owners, overlaps(boxes, np.array([edges]))) if edges else 0
        clashes = (np.bincount(owners, overlaps(boxes, taken)) + beyond) / sizes.clip(1e-9)
        clashes += [option.overrun for option in options]
        best = int(([option.merit for option in options] - _CLASH_COST * clashes).argmax())
        most = _MOST_CLASH * (5 if self.region.kind == "realm" else 1)
        if zoom.crowded and clashes[best] > most and not self.region.name_near:
=======
        chords, near = _chords(parts[0]), self.region.name_near
        texts = self._texts()
        merits, sizes = np.concatenate([self._fits(text, chords, parts[0].area, zoom) for text in texts], axis=1)
        best: tuple[float, float, Name] | None = None
        for option in np.argsort(-merits, kind="stable")[: 1 if near else _MOST_TRIED].tolist():
            merit = merits.item(option)
            if best and merit <= best[0]:
                break
            text, chord = divmod(option, len(chords.lengths))
            length = chords.lengths.item(chord)
            sized = Lettering(texts[text], self._face, round(sizes.item(option), 3), chords.degrees.item(chord))
            spacing = min(max(sized.spread(_FILLED * length).spacing, 0.04), _MOST_SPACING)
            lettering = sized._replace(spacing=spacing).arched(chords.arches.item(chord))
            name = Name.placed(lettering, near or as_point(chords.middles[chord]), self._colour)
            boxes = np.array(name.boxes)
            whole = float((boxes[:, 2:] - boxes[:, :2]).prod(axis=1).sum())
            beyond = whole - overlaps(boxes, np.array([edges])).sum() if edges else 0
            clash = float(overlaps(boxes, taken).sum() + beyond) / max(whole, 1e-9)
            clash += max(0, lettering.width / length - 1.3) / 2
            if not best or merit - _CLASH_COST * clash > best[0]:
                best = merit - _CLASH_COST * clash, clash, name
        if not best or (zoom.crowded and best[1] > _MOST_CLASH and not near):
>>>>>>> Stashed changes
            return None
        return options[best].name

    def _without_extent(self) -> "RegionName":
        """The area says the same, and is quicker to hash."""
        return self._replace(region=replace(self.region, hexes=(), points=(), notes=""))

    @property
    def _colour(self) -> str:
        return "secret" if self.region.secret else "river-name" if self.region.is_water else "region-name"

    def _texts(self) -> list[str]:
        """On one line, and on two."""
        text = " ".join(self.region.title.split())
        text = text.upper() if self.region.is_political else text
        broken = textwrap.wrap(text, len(text) * 2 // 3 + 1, break_long_words=False)
        return [text, "\n".join(broken)] if len(broken) == 2 else [text]

<<<<<<< Updated upstream
    def _lettered(self, text: str, chord: _Chord, area: float, zoom: Zoom) -> tuple[float, Lettering]:
        """With its merit, which is at most 1."""
        plain = Lettering(text, "spaced" if self.region.is_political else "italic", 1, chord.degrees)
        tight = plain._replace(spacing=_LEAST_SPACING)
        least = _SMALLEST * zoom.text * (1.35 if self.region.kind == "realm" else 1)
        greatest = max(1.15 * least, (0.19 if self.region.is_political else 0.2) * area**0.27)
        fitting = min(_FILLED * chord.length / max(tight.width, 1), 1.5 * chord.clearance / tight.height)
        sized = plain._replace(size=round(max(least, min(fitting, greatest)), 3))
        spacing = min(max(sized.spread(_FILLED * chord.length).spacing, 0.04), _MOST_SPACING)
        merit = 0.6 * min(fitting / greatest, 1) + 0.25 * min(chord.clearance / (0.4 * area**0.5), 1)
        merit += 0.15 * min(chord.length / (1.3 * area**0.5), 1)
        merit -= 0.7 * (chord.degrees / 75) ** 2 + 0.12 * ("\n" in text)
        return merit, sized._replace(spacing=spacing).arched(chord.arch)
=======
    @property
    def _face(self) -> Face:
        return "spaced" if self.region.is_political else "italic"

    def _fits(self, text: str, chords: _Chords, area: float, zoom: Zoom) -> Floats:
        """Two rows: the text's merit on each chord, which is at most 1, and its size there."""
        tight = Lettering(text, self._face, 1, spacing=_LEAST_SPACING)
        least = _SMALLEST * zoom.text
        greatest = max(1.15 * least, (0.19 if self.region.is_political else 0.2) * area**0.27)
        fitting = np.minimum(_FILLED * chords.lengths / max(tight.width, 1), 1.5 * chords.clearances / tight.height)
        merits = 0.6 * np.minimum(fitting / greatest, 1) + 0.25 * np.minimum(chords.clearances / (0.4 * area**0.5), 1)
        merits += 0.15 * np.minimum(chords.lengths / (1.3 * area**0.5), 1)
        merits -= 0.3 * (chords.degrees / 75) ** 2 + 0.12 * ("\n" in text)
        return np.array([merits, fitting.clip(least, greatest)])
>>>>>>> Stashed changes


@lru_cache(maxsize=512)
def _options(wanted: RegionName, zoom: Zoom, edges: Box | None) -> tuple[list[_Option], Floats, Ints]:
    """The best ways to write a name, all their boxes, and the option that each box is of."""
    region, area = wanted
    parts = polygons_in(area.intersection(shapely.box(*edges)) if edges else area)
    ways = [
        (*wanted._lettered(text, chord, parts[0].area, zoom), chord)
        for text in wanted._texts()
        for chord in (_chords(parts[0]) if parts else ())
    ]
    ways.sort(key=lambda way: -way[0])
    options = [
        _Option(
            Name.placed(lettering, region.name_near or chord.middle, wanted._colour)._replace(
                ref=Ref.to(region)
            ),
            merit,
            max(0, lettering.width / chord.length - 1.3) / 2,
        )
        for merit, lettering, chord in ways[: 1 if region.name_near else _MOST_TRIED]
    ]
    owners = np.array([index for index, option in enumerate(options) for _ in option.name.boxes])
    return options, np.array([box for option in options for box in option.name.boxes]), owners


@lru_cache(maxsize=1024)
def _chords(polygon: shapely.Polygon) -> _Chords:
    """Straight lines across it at several slopes, through spots all over it."""
    left, top, right, bottom = polygon.bounds
    shares = np.linspace(0.1, 0.9, 7)
    spots = (left + (right - left) * shares[:, None] + 1j * (top + (bottom - top) * shares)).ravel()
    shapely.prepare(polygon)
    spots = spots[shapely.contains_xy(polygon, spots.real, spots.imag)]
    spots = np.append(spots, complex(*polygon.representative_point().coords[0]))
    headings = np.tile(np.exp(1j * np.radians(_DEGREES)), len(spots))
    starts, along = spots.repeat(len(_DEGREES)), _STEPS * math.hypot(right - left, bottom - top)
    probes = starts[:, None] + headings[:, None] * along
    outside = ~shapely.contains_xy(polygon, probes.real, probes.imag)
    half_step = (along[1] - along[0]) / 2
    back = np.where(outside & (along < 0), along, along[0]).max(axis=1) + half_step
    forth = np.where(outside & (along > 0), along, along[-1]).min(axis=1) - half_step
    middles = starts + headings * (back + forth) / 2
    clearances = shapely.distance(polygon.boundary, shapely.points(middles.real, middles.imag))
    # It curves round the region's middle.
    below = ((complex(*polygon.centroid.coords[0]) - middles) / headings).imag >= -0.2 * clearances
<<<<<<< Updated upstream
    chords = (
        _Chord(Point(round(at.real, 3), round(at.imag, 3)), degrees, length, clearance, 16 if arches else -16)
        for at, degrees, length, clearance, arches in zip(
            middles.tolist(),
            np.tile(_DEGREES, len(spots)).tolist(),
            (forth - back).tolist(),
            clearances.tolist(),
            below.tolist(),
            strict=True,
        )
    )
    # Spots on one line give much the same chord.
    grain = 3 * half_step
    return list(
        {(round(it.middle.x / grain), round(it.middle.y / grain), it.degrees): it for it in chords}.values()
    )
=======
    centres = np.column_stack([middles.real, middles.imag]).round(3)
    return _Chords(centres, np.tile(_DEGREES, len(spots)), forth - back, clearances, np.where(below, 16.0, -16.0))
>>>>>>> Stashed changes
