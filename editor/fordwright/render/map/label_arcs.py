"""Arcs beside a line, on which its name could be written."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fordwright.geometry.arrays import Ints, spread
from fordwright.geometry.curves import Floats, points_at
from fordwright.render.map.polylines import Polyline
from fordwright.render.map.zoom import Zoom
from fordwright.render.text import Lettering

_PROBES = np.linspace(-0.88, 0.88, 17)
_FITTED = slice(3, -3)
"""The probes that the arc follows. The rest find where the line curls back under the name."""
_MOST_TURN = 0.9
"""Radians from one end of a name to the other."""
_MOST_BOXES = 16
STRAY = 0.07
"""About how far a drawn line wanders from its straight segments, by which names are placed."""


class LabelArcs(NamedTuple):
    centres: Floats
    degrees: Floats
    bends: Floats
    awkwardness: Floats
    """For being steep or bent, or for straying from the line."""


def arcs_along(strand: Polyline, middles: Floats, lettering: Lettering, zoom: Zoom) -> LabelArcs:
    """Return two arcs for each distance along a line, on either side of the parabola that fits it there."""
    wanted = middles[:, None] + _PROBES * max(1.15 * lettering.width, 1.2 * zoom.text)
    samples = points_at(strand.points, strand.along, wanted.ravel()).reshape(*wanted.shape, 3)
    probes = samples[..., 0] + 1j * samples[..., 1]
    points = probes[:, _FITTED]
    centres = points.mean(axis=1)
    chords = points[:, -3:].sum(axis=1) - points[:, :3].sum(axis=1)
    turns = (np.angle(chords) + np.pi / 2) % np.pi - np.pi / 2
    around = (probes - centres[:, None]) * np.exp(-1j * turns)[:, None]
    local = around[:, _FITTED]
    squares = local.real**2 - (local.real**2).mean(axis=1, keepdims=True)
    limit = _MOST_TURN / max(lettering.width, lettering.size)
    bends = (2 * (squares * local.imag).sum(axis=1) / ((squares**2).sum(axis=1) + 1e-9)).clip(-limit, limit)
    strays = around.imag - bends[:, None] * around.real**2 / 2
    beside = abs(around.real) < (lettering.width + lettering.size) / 2
    beside[:, _FITTED] = True
    strays = np.where(beside, strays, strays[:, len(_PROBES) // 2, None])
    bank = 0.6 * samples[..., 2].max(axis=1).clip(0.08) + (0.18 if strand.ink.flooded else 0.05)
    gaps = bank * zoom.line + STRAY + 0.5 * lettering.size
    offsets = np.column_stack([strays.min(axis=1) - gaps, strays.max(axis=1) + gaps])
    spots = (centres[:, None] + 1j * offsets * np.exp(1j * turns)[:, None]).ravel()
    awkwardness = (
        0.35 * np.ptp(strays, axis=1) / lettering.size + 0.25 * abs(turns) + 0.2 * abs(bends) / limit
    )
    both_sides = (np.repeat(values, 2) for values in (np.degrees(turns), bends, awkwardness))
    return LabelArcs(np.column_stack([spots.real, spots.imag]), *both_sides)


def boxes_of(lettering: Lettering, arcs: LabelArcs) -> Floats:
    """Return upright boxes [arc, part] that together cover the lettering on each arc."""
    width, height = lettering.width, 0.85 * lettering.height
    count = min(math.ceil(width / height / 1.5) or 1, _MOST_BOXES)
    x = width * ((np.arange(count) + 0.5) / count - 0.5)
    return _boxes(x, width / count, height, arcs.centres[:, None], arcs.degrees[:, None], arcs.bends[:, None])


def boxes_of_each(letterings: Sequence[Lettering], centres: Floats) -> tuple[Floats, Ints]:
    """Return the boxes that cover many letterings, each on its own arc, and the owner of each box."""
    table = np.array([(it.width, 0.85 * it.height, it.degrees, it.bend) for it in letterings]).reshape(-1, 4)
    counts = np.ceil(table[:, 0] / table[:, 1] / 1.5).clip(1, _MOST_BOXES).astype(int)
    owners, ranks = spread(counts)
    (width, height, degrees, bends), count = table[owners].T, counts[owners]
    x = width * ((ranks + 0.5) / count - 0.5)
    return _boxes(x, (width / count)[:, None], height[:, None], centres[owners], degrees, bends), owners


def _boxes(
    x: Floats, width: float | Floats, height: float | Floats, centres: Floats, degrees: Floats, bends: Floats
) -> Floats:
    """Round parts of that width and height, each `x` along its arc from the centre."""
    turns, half_turns = np.exp(1j * np.radians(degrees)), bends * x / 2
    spots = x * np.sinc(half_turns / np.pi) * np.exp(1j * half_turns) * turns
    centres = centres + _as_pairs(spots)
    slant = np.abs(_as_pairs(turns * np.exp(2j * half_turns)))
    halves = (width * slant + height * slant[..., ::-1]) / 2
    return np.concatenate([centres - halves, centres + halves], axis=-1)


def _as_pairs(numbers: NDArray[np.complex128]) -> Floats:
    return np.ascontiguousarray(numbers)[..., None].view(np.float64)
