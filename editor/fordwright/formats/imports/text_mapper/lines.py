"""Text Mapper's rivers, roads and trails."""

import itertools
from collections import Counter
from collections.abc import Iterable

from fordwright.core.limits import MOST_MAP_POINTS, refuse_past
from fordwright.core.words import counted
from fordwright.formats.imports.draft import Draft, listed
from fordwright.formats.imports.overlaps import HexLine, merged
from fordwright.formats.imports.text_mapper.borders import add_border
from fordwright.formats.imports.text_mapper.statements import LineEntry
from fordwright.geometry.lattice import Hex, Layout
from fordwright.model.features import Label, River, Road, RoadClass
from fordwright.model.grid import Grid
from fordwright.model.positions import AtHex, AtPlace, Position
from fordwright.model.terrain import WATER

_RANKS = {"trail": 0, "trail-right": 0, "trail-down": 0, "road": 1}
_CLASSES: tuple[RoadClass, ...] = ("track", "road")


def add_lines(entries: list[LineEntry], grid: Grid, draft: Draft) -> None:
    wanted = [entry for entry in entries if entry.word == "river" or entry.word in _RANKS]
    steps = (
        grid.layout.steps_between(*leg) for entry in wanted for leg in itertools.pairwise(entry.waypoints)
    )
    refuse_past(sum(steps), MOST_MAP_POINTS, "points")
    borders = [entry for entry in entries if entry.word == "border"]
    legs = (leg for entry in borders for leg in itertools.pairwise(entry.waypoints))
    refuse_past(sum(itertools.starmap(grid.layout.steps_between, legs)), MOST_MAP_POINTS, "points")
    open_ended = [
        entry.name or "border"
        for entry in borders
        if not add_border(filled(entry.waypoints, grid.layout), entry.name, grid, draft)
    ]
    draft.omit("Borders that enclose nothing", open_ended)
    rivers, roads, cut = list[HexLine](), list[HexLine](), 0
    for entry in wanted:
        cells = filled(entry.waypoints, grid.layout)
        strand = HexLine(_clipped(cells, grid), entry.name, _RANKS.get(entry.word, 0))
        (rivers if entry.word == "river" else roads).append(strand)
        cut += len(strand.cells) < len(cells)
    if cut:
        draft.omissions.append(f"What runs more than a hex beyond the map, of {counted(cut, 'line')}.")
    draft.omit("Second labels on lines", [remark for entry in wanted for remark in entry.remarks])
    if beyond := sum(not any(map(grid.terrain_at, strand.cells)) for strand in (*rivers, *roads)):
        draft.guesses.append(f"Kept, though wholly outside the hexes: {counted(beyond, 'line')}.")
    _add_rivers(merged(rivers), grid, draft)
    _add_roads(merged(roads), draft)
    merges = [
        f"{counted(len(before), what + ' line')} became {counted(len(after), what)}"
        for what, before, after in (("river", rivers, draft.rivers), ("road", roads, draft.roads))
        if len(before) != len(after)
    ]
    if merges:
        draft.guesses.append(f"Stretches that were drawn twice are merged: {', and '.join(merges)}.")
    if others := Counter(
        entry.word if entry.name in ("", entry.word) else f"{entry.word}: {entry.name}"
        for entry in entries
        if entry.word not in ("river", "border") and entry.word not in _RANKS
    ):
        draft.omissions.append(
            f"{counted(others.total(), 'line')} of neither river nor road: {listed(others)}."
        )


def filled(waypoints: Iterable[Hex], layout: Layout) -> list[Hex]:
    """List every hex that a line passes, by Text Mapper's own rule, which measures in printed numbers."""
    cells: list[Hex] = []
    for goal in waypoints:
        cells = cells or [goal]
        while cells[-1] != goal:
            around = layout.neighbours(cells[-1])
            from_north_west = around[3:] + around[:3]
            gaps = [(cell.column - goal.column) ** 2 + (cell.row - goal.row) ** 2 for cell in from_north_west]
            cells.append(from_north_west[gaps.index(min(gaps))])
    return cells


def _clipped(cells: list[Hex], grid: Grid) -> list[Hex]:
    """An end that leaves the map is cut one hex beyond it."""
    inside = [index for index, cell in enumerate(cells) if grid.terrain_at(cell)]
    return cells[max(inside[0] - 1, 0) : inside[-1] + 2] if inside else cells


def _add_rivers(strands: list[HexLine], grid: Grid, draft: Draft) -> None:
    visits = Counter(cell for strand in strands for cell in set(strand.cells))

    def is_outlet(cell: Hex) -> bool:
        return visits[cell] > 1 or grid.terrain_at(cell) in (None, WATER)

    turned = 0
    for strand in strands:
        cells, start, end = strand.cells, strand.cells[0], strand.cells[-1]
        spring = grid.terrain_at(start) is not None and (grid.terrain_at(end) is None or visits[end] > 1)
        if is_outlet(start) and not is_outlet(end):
            cells, turned = cells[::-1], turned + 1
        river_id = draft.fresh_id(strand.name, f"river-{cells[0]}")
        draft.rivers.append(River(river_id, strand.name, spring=spring, points=tuple(map(AtHex, cells))))
        _add_other_names(strand, draft)
    if turned:
        draft.guesses.append(f"Turned to flow towards water or the map's edge: {counted(turned, 'river')}.")


def _add_roads(strands: list[HexLine], draft: Draft) -> None:
    pins: dict[Position, Position] = {place.at: AtPlace(place.id) for place in draft.places}
    for strand in strands:
        road_class = _CLASSES[strand.rank]
        road_id = draft.fresh_id(strand.name, f"{road_class}-{strand.cells[0]}")
        points = tuple(pins.get(position, position) for position in map(AtHex, strand.cells))
        draft.roads.append(Road(road_id, strand.name, road_class=road_class, points=points))
        _add_other_names(strand, draft)


def _add_other_names(strand: HexLine, draft: Draft) -> None:
    for name, cell in strand.other_names:
        draft.labels.append(Label(id=draft.fresh_id(name, "label"), text=name, at=AtHex(cell), size=0.2))
