"""Roads, and crossings that are ways of their own. All casings go first, so junctions are open."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from PySide6.QtGui import QPen

from fordwright.geometry.curves import Floats, distances_along, lengths_of, simplified, subdivided
from fordwright.geometry.points import Box
from fordwright.render.boxes import Flags, box_round, inside, runs_of
from fordwright.render.map.coast import Coast
from fordwright.render.map.ferries import LANDING_REACH
from fordwright.render.map.ground import GroundPainter
from fordwright.render.map.line_styles import DrawnStretch, LineStyle
from fordwright.render.map.zoom import Zoom
from fordwright.render.qt_shapes import pen_of
from fordwright.render.surface import Surface
from fordwright.render.theme import Theme


class _Stroke(NamedTuple):
    level: int
    colour: str
    width: float
    dashes: tuple[float, ...] = ()


_Run: TypeAlias = tuple[Floats, float]
"""Part of a curve, and how far along it that begins."""

_AFLOAT = (_Stroke(1, "halo", 0.064, (1.5, 1.1)), _Stroke(2, "river-name", 0.032, (3, 2.2)))
_STROKES = {
    "highway": (_Stroke(1, "casing", 0.105), _Stroke(4, "highway", 0.068)),
    "road": (_Stroke(1, "casing", 0.08), _Stroke(3, "road", 0.046)),
    "track": (_Stroke(0, "track-bed", 0.075), _Stroke(1, "track", 0.034, (3, 1.8))),
    "ferry": _AFLOAT,
    "causeway": (_Stroke(5, "ink", 0.14), _Stroke(6, "wood", 0.11), _Stroke(7, "ink", 0.12, (0.1, 0.4))),
    "causeway-stone": (
        _Stroke(5, "ink", 0.14),
        _Stroke(6, "stone", 0.105),
        _Stroke(7, "ink", 0.11, (0.09, 0.9)),
    ),
    "rope-bridge": (_Stroke(5, "ink", 0.045), _Stroke(6, "wood", 0.02)),
    "log-bridge": (_Stroke(5, "ink", 0.1), _Stroke(6, "wood", 0.07)),
}
_ENGRAVED = {
    "highway": (
        _Stroke(0, "track-bed", 0.19),
        _Stroke(3, "highway", 0.12),
        _Stroke(4, "road", 0.026),
    ),
    "road": (_Stroke(0, "track-bed", 0.1), _Stroke(2, "casing", 0.042, (3.4, 1.5))),
    "track": (_Stroke(0, "track-bed", 0.1), _Stroke(1, "track", 0.046, (0.05, 1.9))),
}
"""With one ink, a highway is heavier than any water, and lesser ways are broken lines."""
_STONE_DECK = (_Stroke(5, "ink", 0.16), _Stroke(6, "stone", 0.115))
_WOODEN_DECK = (_Stroke(5, "ink", 0.15), _Stroke(6, "wood", 0.1), _Stroke(7, "ink", 0.11, (0.08, 0.5)))
_STEPS = (_Stroke(5, "ink", 0.07, (0.8, 0.9)), _Stroke(6, "stone", 0.04, (1.4, 1.575)))
_BROKEN = (_Stroke(2, "danger", 0.035, (1, 1.6)),)
_SECRET = (_Stroke(2, "secret", 0.04, (1, 1.2)),)
_DOT = 0.05
"""A dash no longer than this is drawn round."""
_STEP = 0.04
_STRAIGHT = 1e-6


def _strokes_of(ink: LineStyle, theme: Theme, zoom: Zoom) -> tuple[_Stroke, ...]:
    if ink.broken or ink.secret:
        return _BROKEN if ink.broken else _SECRET
    if theme.engraved and ink.kind in _ENGRAVED:
        return _ENGRAVED[ink.kind][: None if zoom.has_fine_lines else 2]
    if ink.kind in _STROKES:
        return _STROKES[ink.kind]
    if "bridge" in ink.kind:
        return _STONE_DECK if "stone" in ink.kind else _WOODEN_DECK
    return _STEPS


def paint_roads(
    surface: Surface,
    stretches: Sequence[DrawnStretch],
    theme: Theme,
    zoom: Zoom,
    gaps: Sequence[tuple[float, float, float]] = (),
    ground: GroundPainter | None = None,
) -> None:
    """Paint roads, which stop short of each gap (x, y, radius) and are only dotted over water."""
    holes = np.array(gaps).reshape(-1, 3)
    jobs: list[tuple[_Stroke, list[_Run]]] = []
    for stretch, curve in zip(stretches, surface.thinned([each.curve for each in stretches]), strict=True):
        ink, box = stretch.ink, box_round(curve)
        if not surface.shows(box.grown(0.1 * zoom.line)):
            continue
        if ink.landings and ground and ground.coast and not (ink.broken or ink.secret):
            for kind, runs in _ferry_parts(curve, ink, ground.coast):
                jobs += [(stroke, runs) for stroke in _strokes_of(ink._replace(kind=kind), theme, zoom)]
            continue
        dry, wet = _parted(curve, box, holes, ground) if ink.family == "road" else ([(curve, 0.0)], [])
        jobs += [(stroke, dry) for stroke in _strokes_of(ink, theme, zoom)]
        jobs += [(stroke, wet) for stroke in _AFLOAT if wet]
    pens: dict[_Stroke, QPen] = {}
    for stroke, runs in surface.in_parts(sorted(jobs, key=lambda job: job[0].level)):
        if stroke not in pens:
            flat = bool(stroke.dashes) and stroke.dashes[0] > _DOT
            pens[stroke] = pen_of(
                theme.colour(stroke.colour), stroke.width * zoom.line, stroke.dashes, flat=flat
            )
        for line, start in runs:
            # Dashes are counted from the start of the curve, since a tile knows only of the gaps near it.
            if stroke.dashes:
                pens[stroke].setDashOffset(start / (stroke.width * zoom.line))
            surface.stroke([line], pens[stroke])


def _parted(
    curve: Floats, box: Box, holes: Floats, ground: GroundPainter | None
) -> tuple[list[_Run], list[_Run]]:
    holes = holes[inside(holes, box.grown(holes[:, 2].max(initial=0)))]
    over_water = ground.over_water if ground and ground.has_water_in(box) else None
    if not len(holes) and not over_water:
        return [(curve, 0)], []
    points = subdivided(curve[:, :2], _STEP)
    shown = (lengths_of(points[:, None] - holes[:, :2]) >= holes[:, 2]).all(axis=1)
    wet = over_water(points) if over_water else np.zeros(len(points), dtype=bool)
    if shown.all() and not wet.any():
        return [(curve, 0)], []
    return _runs(points, shown & ~wet), _runs(points, shown & wet)


def _ferry_parts(curve: Floats, ink: LineStyle, coast: Coast) -> Iterator[tuple[str, list[_Run]]]:
    """Part a ferry's line into the ways that lead down to the shore and the passage between them."""
    points = subdivided(curve[:, :2], _STEP)
    afloat = np.ones(len(points), bool)
    for end, road_class in ink.landings:
        ashore = lengths_of(points - end) < LANDING_REACH
        if ashore.any():
            ashore[ashore] = ~coast.is_wet(points[ashore])
            afloat &= ~ashore
            yield road_class, _runs(points, ashore)
    yield ink.kind, _runs(points, afloat)


def _runs(points: Floats, kept: Flags) -> list[_Run]:
    along = distances_along(points)
    runs = (run for run in runs_of(kept) if run.stop - run.start > 1)
    return [(simplified(points[run], _STRAIGHT), float(along[run.start])) for run in runs]


def sketch_roads(surface: Surface, stretches: Sequence[DrawnStretch], theme: Theme, zoom: Zoom) -> None:
    """Paint each road as one plain stroke, for a view from far off."""
    for ink, curve, _ in surface.in_parts(stretches):
        colour = theme.colour("secret" if ink.secret else "highway" if ink.kind == "highway" else "track")
        surface.stroke([curve], pen_of(colour, (0.6 if ink.kind == "track" else 0.99) / zoom.pixels))
