"""Changing the grid itself: its size, its layout and its first number."""

from collections.abc import Callable, Collection
from dataclasses import fields, is_dataclass, replace
from typing import Any, NamedTuple

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_COORDINATE, MOST_HEXES
from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.edits.moving import with_features
from fordwright.model.edits.snapping import nearest_corner, tidy
from fordwright.model.feature_types import repositioned
from fordwright.model.game import Waypoint
from fordwright.model.grid import Grid
from fordwright.model.map import FIRST_LEVEL, Map
from fordwright.model.party import Party
from fordwright.model.positions import AtCorner, AtHex, Position


class Margins(NamedTuple):
    """Columns or rows to add on each side. A negative number crops."""

    left: int = 0
    top: int = 0
    right: int = 0
    bottom: int = 0


def resized(grid: Grid, margins: Margins, terrain: str | None) -> Grid:
    """Grow or crop the grid. Old hexes keep their numbers and positions, and new ones get `terrain`."""
    left, top, right, bottom = margins
    width, height = grid.width + left + right, grid.height + top + bottom
    first = Hex(grid.first.column - left, grid.first.row - top)
    _check_extent(first, width, height)
    grid, letter = grid.with_letter_for(terrain) if max(margins) > 0 else (grid, "")

    def row_at(index: int) -> str:
        if not 0 <= index < grid.height:
            return letter * width
        kept = grid.rows[index][max(0, -left) : max(0, grid.width + min(0, right))]
        return (letter * min(width, left) + kept).ljust(width, letter or " ")

    return replace(grid, first=first, rows=tuple(row_at(index - top) for index in range(height)))


def margins_to_reach(grid: Grid, cells: Collection[Hex]) -> Margins:
    """Return the smallest margins that bring these hexes within the grid."""
    columns, rows = zip(*cells, strict=True)
    return Margins(
        max(0, grid.first.column - min(columns)),
        max(0, grid.first.row - min(rows)),
        max(0, max(columns) + 1 - grid.first.column - grid.width),
        max(0, max(rows) + 1 - grid.first.row - grid.height),
    )


def _check_extent(first: Hex, width: int, height: int) -> None:
    if width < 1 or height < 1:
        raise InputError("That would leave no hexes.", "Crop less.")
    if width * height > MOST_HEXES:
        raise InputError(f"That makes {width * height:,} hexes.", f"The limit is {MOST_HEXES:,}.")
    if max(map(abs, (*first, first.column + width, first.row + height))) > MOST_COORDINATE:
        raise InputError(
            "The hex numbers would be too large.", f"Keep them within {MOST_COORDINATE:,} of zero."
        )


def renumbered(campaign: Campaign, first: Hex, level: str = FIRST_LEVEL) -> Campaign:
    """Give the top left hex another number. The map looks the same, so its layout may go from even to odd."""
    map_ = campaign.level(level)
    grid = map_.grid
    if grid is None or first == grid.first:
        return campaign
    _check_extent(first, grid.width, grid.height)
    columns, rows = first.column - grid.first.column, first.row - grid.first.row
    layout = grid.layout.other_parity if (columns if grid.layout.flat else rows) % 2 else grid.layout
    old, new = grid.layout.centre(grid.first), layout.centre(first)

    def slide(point: Point) -> Point:
        # Finer than a click is rounded, so that what was only just on a line still is.
        return Point(round(point.x + new.x - old.x, 6), round(point.y + new.y - old.y, 6))

    def renumber(cell: Hex) -> Hex:
        return Hex(cell.column + columns, cell.row + rows)

    def carry(position: Position) -> Position:
        if isinstance(position, AtHex | AtCorner):
            return replace(position, cell=renumber(position.cell))
        return slide(position) if isinstance(position, Point) else position

    moved = replace(
        map_,
        grid=replace(grid, layout=layout, first=first),
        background=map_.background and replace(map_.background, top_left=slide(map_.background.top_left)),
        fog=_throughout(map_.fog, level, slide, renumber),
    )
    return _carried(campaign, moved, carry, slide, renumber)


def relaid(campaign: Campaign, layout: Layout, level: str = FIRST_LEVEL) -> Campaign:
    """Change the layout. Everything stays in the hex of the same number."""
    map_ = campaign.level(level)
    grid = map_.grid
    if grid is None or layout is grid.layout:
        return campaign

    def follow(point: Point, cell: Hex) -> Point:
        old, new = grid.layout.centre(cell), layout.centre(cell)
        return Point(point.x - old.x + new.x, point.y - old.y + new.y)

    def slide(point: Point) -> Point:
        return tidy(follow(point, grid.layout.hex_at(point)))

    def carry(position: Position) -> Position:
        if isinstance(position, AtCorner) and position.corner not in layout.corner_names:
            return nearest_corner(layout, follow(map_.locate(position), position.cell))
        return slide(position) if isinstance(position, Point) else position

    return _carried(
        campaign, replace(map_, grid=replace(grid, layout=layout)), carry, slide, lambda cell: cell
    )


def _carried(
    campaign: Campaign,
    map_: Map,
    carry: Callable[[Position], Position],
    slide: Callable[[Point], Point],
    renumber: Callable[[Hex], Hex],
) -> Campaign:
    """Put in a level with its new grid, and move its features, parties and game to match."""
    return replace(
        campaign.with_level(with_features(map_, lambda feature: repositioned(feature, carry))),
        parties=tuple(_party_moved(old, carry) if old.level == map_.id else old for old in campaign.parties),
        game=_throughout(campaign.game, map_.id, slide, renumber),
    )


def _party_moved(party: Party, carry: Callable[[Position], Position]) -> Party:
    if party.boat and party.boat.at is not None:
        party = replace(party, boat=replace(party.boat, at=carry(party.boat.at), bank=None))
    return party if party.at is None else replace(party, at=carry(party.at))


def _throughout(
    record: Any, level: str, slide: Callable[[Point], Point], renumber: Callable[[Hex], Hex]
) -> Any:
    """Change every point and hex of play on a level, so that tokens, trails and fog keep to the map."""
    if isinstance(record, Point):
        return slide(record)
    if isinstance(record, Hex):
        return renumber(record)
    if isinstance(record, Waypoint):
        return Waypoint(*slide(record.point), record.hours)
    if type(record) is tuple:
        return tuple(_throughout(item, level, slide, renumber) for item in record)
    if is_dataclass(record) and not isinstance(record, type) and getattr(record, "level", level) == level:
        names = [field.name for field in fields(record)]
        return replace(
            record, **{name: _throughout(getattr(record, name), level, slide, renumber) for name in names}
        )
    return record
