"""Making a map of what was read from a picture, and what the GM said about it."""

import math
from dataclasses import dataclass, replace

import numpy as np

from fordwright.core.errors import InputError
from fordwright.formats.imports.draft import Draft, rounded
from fordwright.formats.imports.freehand import join_rivers
from fordwright.formats.imports.picture.groups import Groups
from fordwright.formats.imports.picture.pixels import decode
from fordwright.formats.imports.picture.reading import Reading, read_picture
from fordwright.geometry.arrays import as_points
from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.lines import heading
from fordwright.geometry.points import Point
from fordwright.model.background import Background
from fordwright.model.edits.tracing import with_corners
from fordwright.model.features import River
from fordwright.model.grid import Grid
from fordwright.model.style import Style
from fordwright.model.terrain import WATER, CustomTerrain, default_title

_WIDEST_STREAM = 0.055
_MOUTH_REACH, _SOURCE_REACH = 1.0, 0.72
"""From the centre of a water hex, in map units."""
_STRAIGHT_ON = 0.7
"""How far either end is carried on in its own direction to meet water."""


@dataclass(frozen=True)
class Review:
    """What the GM has made of a reading."""

    groups: Groups
    dropped_rivers: frozenset[int] = frozenset()
    first: Hex = Hex(1, 1)
    """The number of the leftmost column and the top row."""
    as_map: bool = True


def group_key(group: int) -> str:
    return f"Group {group + 1}"


def convert(data: bytes, draft: Draft) -> None:
    reading = read_picture(decode(data))
    if reading is None:
        remedy = "Open it in the editor, where two clicks give it a scale or fit a grid."
        raise InputError("No hex grid was found in this picture.", remedy)
    fill_draft(draft, reading, Review(reading.groups))


def fill_draft(draft: Draft, reading: Reading, review: Review) -> None:
    groups, layout = review.groups, _renumbered(reading.layout, review.first)
    shift = np.array(layout.centre(review.first))
    cells = [Hex(c + review.first.column - 1, r + review.first.row - 1) for c, r in reading.cells]
    keys = [group_key(group) for group in groups.labels]
    guesses = {group_key(group): terrain for group, terrain in enumerate(groups.terrains)}
    terrains = draft.match_terrains(keys, guesses.get)
    grid = draft.lay_grid(
        layout, {c: terrains[key] for c, key in zip(cells, keys, strict=True) if terrains[key]}
    )

    for index, found in enumerate(reading.rivers):
        if index not in review.dropped_rivers:
            points = _reaching_water(
                tuple(rounded(*point) for point in as_points(found.points + shift)), grid
            )
            river = River(draft.fresh_id("river"), "", points=points)
            draft.rivers.append(replace(river, size="stream") if found.width < _WIDEST_STREAM else river)
    join_rivers(draft)

    if draft.choices.keep_terrains:
        own = {
            group_key(group): _own_terrain(reading, groups, group, terrain)
            for group in groups.in_use()
            if (terrain := terrains[group_key(group)])
        }
        draft.terrains = list(own.values())
        draft.lay_grid(
            layout, {cell: own[key].id for cell, key in zip(cells, keys, strict=True) if key in own}
        )

    corners = reading.placement.to_map(np.array([(0.0, 0), (1, 0), (0, 1)]) * reading.size) + shift
    background = Background(draft.path.name, as_map=review.as_map)
    draft.background = with_corners(background, *as_points(corners))
    draft.style = Style(winding=False, numbers="none" if review.as_map else "column-row")
    draft.guesses += [
        f"The grid has {'flat' if layout.flat else 'pointy'}-topped hexes, "
        f"{reading.placement.spacing:.1f} pixels apart. Its top left is taken for {review.first}.",
        "Hexes that look alike are grouped, and each group's terrain is guessed from its look.",
    ]
    draft.omissions.append("Places, names and roads stay in the picture. Add those that routes need.")


def _renumbered(layout: Layout, first: Hex) -> Layout:
    """The layout that keeps the stagger when hex 0101 gets another number."""
    return layout if (first.column if layout.flat else first.row) % 2 else layout.other_parity


def _reaching_water(points: tuple[Point, ...], grid: Grid) -> tuple[Point, ...]:
    """A river is only seen as far as the shore, and a party could walk round an end that stayed there."""

    def is_water(point: Point) -> bool:
        return grid.terrain_at(grid.layout.hex_at(point)) == WATER

    def water_near(before: Point, end: Point, reach: float) -> tuple[Point, ...]:
        if is_water(end):
            return ()
        dx, dy = heading(before, end)
        for step in np.arange(0.1, _STRAIGHT_ON, 0.1).tolist():
            if all(is_water(Point(end.x + dx * far, end.y + dy * far)) for far in (step, step + 0.1)):
                return (rounded(end.x + dx * (step + 0.1), end.y + dy * (step + 0.1)),)
        around = grid.layout.within(grid.layout.hex_at(end), 1)
        centres = [rounded(*grid.layout.centre(cell)) for cell in around if grid.terrain_at(cell) == WATER]
        nearest = min(centres, key=lambda centre: math.dist(centre, end), default=end)
        return (nearest,) if 0.4 < math.dist(nearest, end) <= reach else ()

    return (
        *water_near(points[1], points[0], _SOURCE_REACH),
        *points,
        *water_near(points[-2], points[-1], _MOUTH_REACH),
    )


def _own_terrain(reading: Reading, groups: Groups, group: int, like: str) -> CustomTerrain:
    colour = bytes(reading.colours[groups.typical(group)].astype(np.uint8)).hex()
    return CustomTerrain(f"{like}-{group + 1}", f"{default_title(like)} {group + 1}", like, f"#{colour}")
