"""Outlines as arrays of points in feet: (k, 2) for one, and (n, k, 2) for many."""

import math

import numpy as np
import shapely
from numpy.random import Generator
from numpy.typing import ArrayLike
from shapely.geometry.base import BaseGeometry

from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box

_LOBE = np.array([0, 0.15 - 0.25j, 0.5 - 0.36j, 0.85 - 0.25j])
"""An arc over a chord from 0 to 1, in complex numbers."""


def points(*pairs: ArrayLike) -> Floats:
    return np.array(pairs, dtype=float)


def xy(x: ArrayLike, y: ArrayLike) -> Floats:
    pairs = np.empty((*np.broadcast(x, y).shape, 2))
    pairs[..., 0], pairs[..., 1] = x, y
    return pairs


def polar(angles: ArrayLike, radius: ArrayLike = 1.0) -> Floats:
    return xy(np.cos(angles) * radius, np.sin(angles) * radius)


def rectangle(left: float, top: float, right: float, bottom: float) -> Floats:
    return points((left, top), (right, top), (right, bottom), (left, bottom))


def circle(radius: float, sides: int = 28) -> Floats:
    return polar(np.arange(sides) * math.tau / sides, radius)


def blobs(dice: Generator, centres: Floats, radii: ArrayLike, sides: int = 8, rough: float = 0.2) -> Floats:
    """An uneven polygon round each centre."""
    count = len(centres)
    angles = (np.arange(sides) + dice.uniform(-0.3, 0.3, (count, sides))) * math.tau / sides
    reach = np.reshape(radii, (-1, 1)) * dice.uniform(1 - rough, 1 + rough, (count, sides))
    return np.asarray(centres[:, None] + polar(angles + dice.uniform(0, math.tau, (count, 1)), reach))


def blob(dice: Generator, x: float, y: float, radius: float, sides: int = 8, rough: float = 0.2) -> Floats:
    return np.asarray(blobs(dice, points((x, y)), radius, sides, rough)[0])


def scalloped(dice: Generator, radius: float, lobes: int, depth: float = 0.2) -> Floats:
    """A round outline of small arcs, like a clump of leaves."""
    jitter = dice.uniform(-1, 1, (2, lobes))
    turns = (np.arange(lobes) + 0.3 * jitter[0] + jitter[1, 0]) * math.tau / lobes
    corners = radius * (1 - depth / 2) * (1 + depth * 0.7 * jitter[1]) * np.exp(1j * turns)
    chords = np.append(corners[1:], corners[0]) - corners
    outline = (corners[:, None] + chords[:, None] * _LOBE).ravel()
    return xy(outline.real, outline.imag)


def rounded(outline: Floats, times: int = 1, cut: float = 0.25) -> Floats:
    """Round closed outlines by cutting their corners."""
    for _ in range(times):
        step = np.roll(outline, -1, axis=-2) - outline
        pairs = np.stack([outline + cut * step, outline + (1 - cut) * step], axis=-2)
        outline = pairs.reshape(*outline.shape[:-2], 2 * outline.shape[-2], 2)
    return outline


def tapered(lines: Floats, widths: ArrayLike) -> Floats:
    """Turn lines (n, k, 2) into the outlines of brush strokes that are pointed at both ends."""
    along = np.gradient(lines, axis=1)
    normal = xy(-along[..., 1], along[..., 0]) / (np.linalg.norm(along, axis=-1, keepdims=True) + 1e-9)
    half = np.reshape(widths, (-1, 1, 1)) / 2 * np.sin(np.linspace(0, math.pi, lines.shape[1]))[:, None]
    return np.concatenate([lines + normal * half, (lines - normal * half)[:, ::-1]], axis=1)


def courses(dice: Generator, box: Box, along: float, across: float, joint: float = 0.08) -> Floats:
    """Fill a box with blocks (n, 4, 2) of about this size, in staggered rows that run along x."""
    rows = max(1, round(box.height / across))
    count = max(1, round(box.width / along))
    steps = (
        np.arange(count + 2)
        - np.arange(rows)[:, None] % 2 * 0.5
        + dice.uniform(-0.22, 0.22, (rows, count + 2))
    )
    steps[:, 0], steps[:, -1] = 0, count
    steps[:, 1:-1][steps[:, 1:-1] > count - 0.3] = count
    cuts = box.left + np.clip(steps, 0, count) * box.width / count
    top = np.broadcast_to(box.top + np.arange(rows)[:, None] * box.height / rows, (rows, count + 1))
    left, right, bottom = (
        cuts[:, :-1] + joint / 2,
        cuts[:, 1:] - joint / 2,
        top + box.height / rows - joint / 2,
    )
    top = top + joint / 2
    blocks = np.stack([xy(left, top), xy(right, top), xy(right, bottom), xy(left, bottom)], axis=2)[
        right > left
    ]
    return np.asarray(blocks + dice.uniform(-0.5, 0.5, blocks.shape) * joint)


def swapped(outline: Floats) -> Floats:
    """Exchange an outline's x and y, for work that runs the other way."""
    return outline[..., ::-1]


def rings_of(region: BaseGeometry) -> list[Floats]:
    """The outlines of a region, with its holes wound the other way."""
    polygons = [part for part in shapely.get_parts(region) if isinstance(part, shapely.Polygon) and part.area]
    oriented = [shapely.geometry.polygon.orient(polygon) for polygon in polygons]
    return [shapely.get_coordinates(ring) for it in oriented for ring in (it.exterior, *it.interiors)]


def cracks_between(seeds: Floats, longest: float) -> Floats:
    """The edges (n, 2, 2) of the cells round some points, as in dried mud."""
    if len(seeds) < 4:
        return np.zeros((0, 2, 2))
    edges = shapely.get_coordinates(shapely.voronoi_polygons(shapely.multipoints(seeds), only_edges=True))
    pairs = edges.reshape(-1, 2, 2)
    return np.asarray(pairs[np.linalg.norm(pairs[:, 0] - pairs[:, 1], axis=1) < longest])
