"""A border in one ink: a grey ribbon, with a row of crosses for a realm. It keeps off rivers."""

from collections.abc import Sequence

import numpy as np

from fordwright.geometry.arrays import Ints
from fordwright.geometry.curves import Floats, spaced_along, subdivided, unit
from fordwright.geometry.points import Box
from fordwright.geometry.smoothing import gaps_near
from fordwright.render.boxes import as_boxes, overlaps, runs_of
from fordwright.render.colours import mixed
from fordwright.render.map.zoom import Zoom
from fordwright.render.qt_shapes import pen_of
from fordwright.render.surface import Surface
from fordwright.render.theme import Theme

_RIBBON_GREY = 0.24
_LONGEST_SIDE = 0.6
_FOLLOWS_WITHIN = 0.27
"""A drawn river rounds the corners of the hex sides that it runs along, and wanders from them."""


def engrave_border(
    surface: Surface,
    lines: Sequence[Floats],
    width: float,
    rivers: Sequence[Floats],
    taken: Sequence[Box],
    theme: Theme,
    zoom: Zoom,
    *,
    crossed: bool,
) -> None:
    """Along a river the ribbon is left off, and every other cross stands on a bank, unless it is `taken`."""
    # Each row has x, y and the river's width at both ends of a segment.
    water = np.concatenate([np.empty((0, 6)), *(np.hstack([it[:-1], it[1:]]) for it in rivers)])
    ribbons = _away_from(water, lines) if len(water) else lines
    surface.stroke(ribbons, pen_of(mixed(theme.colour("paper"), theme.colour("ink"), _RIBBON_GREY), width))
    if crossed and not zoom.distant:
        spots = _crosses(lines, water, width, as_boxes(taken), zoom)
        arms = np.array([(0.33, 0), (0, 0.33)])[:, None] * width
        pen = pen_of(theme.colour("ink"), zoom.at_least(0.12 * width, 1.05), flat=True)
        surface.ticks((spots - arms).reshape(-1, 2), (spots + arms).reshape(-1, 2), pen)


def _nearest(points: Floats, water: Floats) -> tuple[Ints, Floats]:
    """Return the indexes of the points that are on a river, and the nearest segment to each."""
    if not len(water):
        return np.empty(0, int), water
    point, segment, gaps = gaps_near(points, water[:, [0, 1, 3, 4]], _FOLLOWS_WITHIN)
    close = np.flatnonzero(gaps < _FOLLOWS_WITHIN)
    close = close[gaps[close].round(6).argsort(kind="stable")]
    found, firsts = np.unique(point[close], return_index=True)
    return found, water[segment[close[firsts]]]


def _away_from(water: Floats, lines: Sequence[Floats]) -> list[Floats]:
    """Cut out each side that has a river at both its ends."""
    lines = [subdivided(line, _LONGEST_SIDE) for line in lines]
    points = np.concatenate(lines)
    wet = np.zeros(len(points), bool)
    wet[_nearest(points, water)[0]] = True
    kept = ~(wet[:-1] & wet[1:])
    kept[np.cumsum([len(line) for line in lines])[:-1] - 1] = False
    return [points[run.start : run.stop + 1] for run in runs_of(kept)]


def _crosses(lines: Sequence[Floats], water: Floats, width: float, taken: Floats, zoom: Zoom) -> Floats:
    """They are counted along the whole line, so that every tile puts them in the same places."""
    rows = [spaced_along(line, 1.3 * width) for line in lines]
    spots, ranks = np.concatenate(rows), np.concatenate([np.arange(len(row)) for row in rows])
    wet, under = _nearest(spots, water)
    normals = unit(under[:, 3:5] - under[:, :2])[:, ::-1] * (1, -1)
    aside = (0.65 * under[:, 2] * zoom.line + 0.6 * width) * np.where(ranks[wet] % 4, 1, -1)
    spots[wet] = under[:, :2] + normals * aside[:, None]
    hidden = overlaps(np.hstack([spots[wet] - width / 3, spots[wet] + width / 3]), taken) > 0
    return np.delete(spots, wet[hidden | (ranks[wet] % 2 == 1)], axis=0)
