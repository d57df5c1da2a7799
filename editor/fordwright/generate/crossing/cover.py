"""The trees, rocks, reeds and cottages of a landscape, and the GM's changes to them."""

import math
import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from fordwright.generate.crossing.frame import PlanFrame
from fordwright.generate.crossing.noise import chance, mottle, scatter
from fordwright.generate.crossing.records import CoverPiece, Landscape
from fordwright.generate.crossing.terrain import in_rock, inland, midstream, off_way, way_y
from fordwright.geometry.points import Box
from fordwright.model.build import Build, CoverKind

RADII: dict[CoverKind, tuple[float, ...]] = {
    "tree": (7, 9, 11.5),
    "pine": (5, 6.5, 8),
    "palm": (6, 8, 9.5),
    "bush": (2, 2.8, 3.6),
    "rock": (1.2, 1.9, 3),
    "reeds": (2.2, 3, 3.8),
    "log": (4, 5, 6.5),
    "haystack": (3, 3.5, 4),
    "cottage": (7.5, 8.5, 9.5),
    "crates": (2.5, 3, 3.5),
    "stalagmite": (1.4, 2.2, 3.2),
    "mushroom": (1.6, 2.6, 4),
}
"""The sizes that each kind comes in."""

TALL: tuple[CoverKind, ...] = ("tree", "pine", "palm")

_Mix = dict[CoverKind, float]
_LARGE: dict[str, _Mix] = {
    "plains": {"tree": 0.17},
    "farmland": {"tree": 0.08, "haystack": 0.07},
    "forest": {"tree": 0.8, "pine": 0.14, "log": 0.06},
    "hills": {"tree": 0.1, "pine": 0.1, "rock": 0.14},
    "mountains": {"pine": 0.3, "rock": 0.32},
    "marsh": {"tree": 0.07, "log": 0.07},
    "desert": {"palm": 0.05, "rock": 0.15},
    "jungle": {"palm": 0.5, "tree": 0.48},
    "tundra": {"pine": 0.12, "rock": 0.15},
    "blight": {"rock": 0.04},
    "cave": {"stalagmite": 0.45, "mushroom": 0.2},
}
_SMALL: dict[str, _Mix] = {
    "plains": {"bush": 0.09, "rock": 0.03},
    "farmland": {"bush": 0.05},
    "forest": {"bush": 0.28, "rock": 0.04},
    "hills": {"bush": 0.1, "rock": 0.05},
    "mountains": {"rock": 0.12, "bush": 0.03},
    "marsh": {"reeds": 0.3, "bush": 0.04},
    "desert": {"rock": 0.06, "bush": 0.02},
    "jungle": {"bush": 0.5},
    "tundra": {"rock": 0.09},
    "blight": {"rock": 0.06, "crates": 0.012},
    "cave": {"rock": 0.14, "stalagmite": 0.1, "mushroom": 0.07},
}
"""The share of spots that have each kind, by terrain."""
_HOUSES = {"city": (2, 1.0), "town": (2, 0.8), "village": (1, 0.85), "hamlet": (1, 0.55)}
"""Rows on each side of the way, and the share of plots that are built on."""


def cover_of(land: Landscape, frame: PlanFrame, build: Build, taken: Sequence[Box]) -> tuple[CoverPiece, ...]:
    """Return a landscape's cover, lowest first.

    Generated cover keeps out of the `taken` boxes, but what the GM put down stays.
    """
    replaced = {*build.cleared, *(change.id for change in build.cover)}
    pieces = [
        piece
        for piece in (() if build.bare else _generated(land, frame))
        if piece.key not in replaced and not _meets(piece, taken)
    ]
    pieces += [
        CoverPiece(it.id, it.kind, it.x_ft, it.y_ft, it.radius_ft or RADII[it.kind][1], _variant(land, it.id))
        for it in build.cover
    ]
    return tuple(sorted(pieces, key=lambda piece: (piece.kind in TALL, piece.radius, piece.key)))


def _variant(land: Landscape, key: str) -> int:
    return zlib.crc32(key.encode(errors="replace"), land.seed) >> 8


def _meets(piece: CoverPiece, boxes: Sequence[Box]) -> bool:
    room = piece.radius * (0.75 if piece.kind in (*TALL, "cottage") else 1) + 0.5
    return any(
        math.hypot(max(left - piece.x, piece.x - right, 0), max(top - piece.y, piece.y - bottom, 0)) < room
        for left, top, right, bottom in boxes
    )


@lru_cache(maxsize=8)
def _generated(land: Landscape, frame: PlanFrame) -> tuple[CoverPiece, ...]:
    box = frame.reach.grown(14)
    cottages = list(_cottages(land, box.grown(25)))
    plots = [Box(it.x, it.y, it.x, it.y).grown(it.radius * 0.9) for it in cottages]
    wild = [*_scattered(land, box, "a", 14), *_scattered(land, box, "b", 7)]
    pieces = [*cottages, *(piece for piece in wild if not _meets(piece, plots))]
    seen = frame.shows(np.array([(piece.x, piece.y) for piece in pieces]).reshape(-1, 2), 13)
    return tuple(piece for piece, shown in zip(pieces, seen, strict=True) if shown)


def _scattered(land: Landscape, box: Box, layer: str, spacing: float) -> Iterator[CoverPiece]:
    spots, (luck, sizes) = scatter(land.seed + ord(layer), box, spacing, 2)
    x, y = spots.T
    luck = luck / np.clip(1 + 0.75 * mottle(land.seed + 5, x, y, 45), 0.45, 2.2)
    free = in_rock(land, x, y) < -3 if land.underground else np.ones(len(x), dtype=bool)
    columns = (x, y, luck, sizes, inland(land, x, y), off_way(land, x, y), x > midstream(land, y))
    for px, py, draw, size, behind, aside, side in zip(*(it[free].tolist() for it in columns), strict=True):
        mix = _mix(land, layer == "a", int(side), behind)
        total = sum(mix.values())
        if draw >= total:
            continue
        key = f"{layer}{math.floor(px / spacing)}x{math.floor(py / spacing)}"
        pick = _variant(land, key + "kind") % 1000 / 1000 * total
        kind = next(kind for kind in mix if (pick := pick - mix[kind]) < 1e-9)
        radius = RADII[kind][int(size**1.3 * 3)] * (2 if layer == "a" and kind == "rock" else 1)
        if aside > radius * (0.8 if kind in TALL else 1) + (1 if behind > 0 else 5):
            yield CoverPiece(key, kind, round(px, 2), round(py, 2), radius, _variant(land, key))


def _mix(land: Landscape, large: bool, side: int, behind: float) -> _Mix:
    """What may stand at a spot that is so far inland."""
    bank = land.banks[side]
    terrain = "cave" if land.underground else bank.terrain
    if behind >= (5 if large else 2.5):
        mix = (_LARGE if large else _SMALL).get(terrain, {})
        if bank.settlement:
            return {kind: share * 0.5 for kind, share in mix.items()} | ({} if large else {"crates": 0.015})
        return mix
    if land.kind == "marsh":
        return {"log": 0.05} if large else {"reeds": 0.3}
    if large or land.kind == "chasm":
        return {}
    stony = terrain in ("mountains", "hills", "cave", "tundra", "desert") or land.kind in ("dry", "toxic")
    if behind > -4:
        return {"rock": 0.22} if stony else {"reeds": 0.33, "rock": 0.1}
    return {"rock": 0.07 if stony else 0.02} if behind > -22 and land.kind != "lake" else {}


def _cottages(land: Landscape, box: Box) -> Iterator[CoverPiece]:
    for side, bank in enumerate(land.banks):
        rows, share = _HOUSES.get(bank.settlement, (0, 0))
        sign = 2 * side - 1
        for plot in range(min(8, math.ceil((max(-box.left, box.right) - land.width / 2) / 23))):
            for row in (*range(-rows, 0), *range(1, rows + 1)):
                key = f"c{sign * (plot + 1)}x{row}"
                draws = chance(land.seed + side, plot * 8 + row, np.arange(4)).tolist()
                radius = RADII["cottage"][int(draws[1] * 3)]
                x = sign * (land.width / 2 + 22 + 22 * plot + 2 * draws[2])
                back = land.way_width / 2 + radius + 3 + 2 * draws[3] + 23 * (abs(row) - 1)
                y = float(way_y(land, np.array(x))) + math.copysign(back, row)
                if draws[0] < share and inland(land, np.array(x), np.array(y)) > radius + 3:
                    yield CoverPiece(key, "cottage", round(x, 2), round(y, 2), radius, _variant(land, key))
