"""The map that an importer builds up, with its record of what was guessed and left out."""

import itertools
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from fordwright.core.errors import InputError
from fordwright.core.limits import (
    MOST_COORDINATE,
    MOST_FEATURES,
    MOST_HEXES,
    MOST_MAP_POINTS,
    MOST_POINTS,
    refuse_past,
)
from fordwright.core.words import fold, quoted
from fordwright.formats.imports.results import Colour, Imported, ImportOptions, Stair, TerrainMatch, TileArt
from fordwright.formats.imports.versions import SourceVersion
from fordwright.formats.imports.vocabulary import is_flattened
from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.background import Background
from fordwright.model.feature_types import positions_of
from fordwright.model.features import REGION_COLOURS, Crossing, Label, Note, Place, Region, River, Road
from fordwright.model.fog import Fog
from fordwright.model.grid import NO_HEX, Grid
from fordwright.model.map import Map
from fordwright.model.positions import Position
from fordwright.model.scale import Scale
from fordwright.model.style import Style
from fordwright.model.terrain import STANDARD_TERRAIN, UNKNOWN, CustomTerrain

ColourOf = Callable[[TileArt], Colour | None]

_MOST_NAMED = 100


class Draft:
    def __init__(self, path: Path, title: str, choices: ImportOptions, colour_of: ColourOf) -> None:
        self.path = path
        self.choices = choices
        self.colour_of = colour_of
        self.title = title
        self.version = SourceVersion()
        self.has_drawn_lines = False
        self.style = Style()
        self.fog: Fog | None = None
        self.credit = ""
        self.scale: Scale | None = choices.scale
        self.background: Background | None = None
        self.terrains: list[CustomTerrain] = []
        self.grid: Grid | None = None
        self.places: list[Place] = []
        self.rivers: list[River] = []
        self.roads: list[Road] = []
        self.crossings: list[Crossing] = []
        self.regions: list[Region] = []
        self.labels: list[Label] = []
        self.notes: list[Note] = []
        self.sources: Mapping[Hex, str | None] = {}
        """The `TerrainMatch.key` of each hex, from which its terrain can be kept."""
        self.guesses: list[str] = []
        self.omissions: list[str] = []
        self._matches: dict[str, TerrainMatch] = {}
        self.stairs: list[Stair] = []
        self._parts: tuple[str, ...] = ()
        self._ids: set[str] = set()
        self._last_numbers: Counter[str] = Counter()

    def fresh_id(self, name: str, otherwise: str = "") -> str:
        refuse_past(len(self._ids), MOST_FEATURES, "places, lines and labels")
        stem = Map().fresh_id(
            (name if any(map(str.isalpha, name)) else otherwise or name).replace(".", "-").replace("/", "-")
        )
        candidate = stem
        while candidate in self._ids:
            self._last_numbers[stem] += 1
            candidate = f"{stem}-{self._last_numbers[stem] + 1}"
        self._ids.add(candidate)
        return candidate

    def omit(self, what: str, names: Collection[str]) -> None:
        """Report the named things as left out, if there are any."""
        if names:
            self.omissions.append(f"{what}: {listed(dict.fromkeys(names))}.")

    def choose_part(self, names: Sequence[str]) -> int:
        """Return the index of the map to import, of the separate maps in the source."""
        part = self.choices.part or 0
        if not 0 <= part < len(names):
            raise InputError(f"It has no map number {part + 1}.", f"Choose from 1 to {len(names)}.")
        if len(names) > 1:
            self._parts = tuple(names)
        if len(names) > 1 and not self.choices.every_part:
            others = [name for index, name in enumerate(names) if index != part]
            self.omissions.append(
                f"The file holds {len(names)} maps. Import the rest apart: {listed(others)}."
            )
        return part

    def match_terrains(
        self,
        keys: Iterable[str],
        guess: Callable[[str], str | None],
        pictures: Mapping[str, TileArt] | None = None,
    ) -> dict[str, str | None]:
        """Choose our terrain for each of the source's, given a key for each hex. The GM's choice wins."""
        for key, count in Counter(keys).most_common():
            terrain = self.choices.terrains[key] if key in self.choices.terrains else guess(key)
            self._matches[key] = TerrainMatch(key, count, terrain, (pictures or {}).get(key))
        return {key: match.terrain for key, match in self._matches.items()}

    def lay_grid(self, layout: Layout, terrains: Mapping[Hex, str | None]) -> Grid:
        """Make the smallest grid that holds the cells, under their own numbers."""
        if not terrains:
            raise InputError("It has no hexes.", "Check that it is the right file, and that it is whole.")
        columns, rows = (range(min(numbers), max(numbers) + 1) for numbers in zip(*terrains, strict=True))
        check_reach(columns.start, columns.stop, rows.start, rows.stop)
        refuse_past(len(columns) * len(rows), MOST_HEXES, "hexes")
        grid, letters = Grid(layout, Hex(columns.start, rows.start)), {}
        for terrain, _ in Counter(terrains.values()).most_common():
            grid, letters[terrain] = grid.with_letter_for(terrain)
        table = [[NO_HEX] * len(columns) for _ in rows]
        for (column, row), terrain in terrains.items():
            table[row - rows.start][column - columns.start] = letters[terrain]
        self.grid = replace(grid, rows=tuple(map("".join, table)))
        return self.grid

    def add_outline(
        self,
        name: str,
        kind: str,
        outline: Sequence[Point],
        positions: tuple[Position, ...] = (),
        **fields: Any,
    ) -> bool:
        """Add a region, unless the outline encloses nothing. `positions` stand for its points."""
        from fordwright.geometry.areas import area_within  # Kept out of start-up.

        points = tuple(point for point, _ in itertools.groupby(itertools.starmap(rounded, outline)))
        points = points[:-1] if points[:1] == points[-1:] else points
        if area_within(points).is_empty:
            return False
        fields.setdefault("colour", REGION_COLOURS[len(self.regions) % len(REGION_COLOURS)])
        self.regions.append(
            Region(self.fresh_id(name, kind), name, kind=kind, points=positions or points, **fields)
        )
        return True

    def _keep_terrains(self, grid: Grid) -> None:
        """Make a custom terrain of each of the source's that is not simply ours, like the one it matched."""
        kept: dict[str | None, str] = {}
        for key in dict.fromkeys(self.sources.values()):
            if not key or not (like := (match := self._matches[key]).terrain):
                continue
            name = key.rpartition("/")[2].partition(" (")[0] or key
            if fold(name) != like:
                kept[key] = self.fresh_id(
                    f"own {name}" if fold(name) in (*STANDARD_TERRAIN, UNKNOWN) else name
                )
                colour = self.colour_of(match.picture) if match.picture else None
                self.terrains.append(CustomTerrain(kept[key], name, like, colour and colour.text))
        self.lay_grid(
            grid.layout, {cell: kept.get(key, grid.terrain_at(cell)) for cell, key in self.sources.items()}
        )

    def map(self) -> Map:
        return Map(
            title=self.title,
            credit=self.credit,
            scale=self.scale or Scale(),
            style=self.style,
            background=self.background,
            terrains=tuple(self.terrains),
            grid=self.grid,
            places=tuple(self.places),
            rivers=tuple(self.rivers),
            roads=tuple(self.roads),
            crossings=tuple(self.crossings),
            regions=tuple(self.regions),
            labels=tuple(self.labels),
            notes=tuple(self.notes),
            fog=self.fog,
        )

    def finished(self, format_name: str) -> Imported:
        if self.choices.keep_terrains and self.grid and self.sources:
            self._keep_terrains(self.grid)
        map_ = self.map()
        _check_limits(map_)
        if self.scale is None:
            self.guesses.insert(0, f"The file gives no scale, so a hex is {Scale()} across.")
        if self.version.warning:
            self.guesses.insert(0, f"{self.version.warning} Anything new in it is missing.")
        if not self.choices.keep_terrains:
            self._report_flattened_terrains()
        guesses, omissions, matches = self.guesses, self.omissions, self._matches.values()
        return Imported(
            map_,
            format_name,
            tuple(guesses),
            tuple(omissions),
            tuple(matches),
            self._parts,
            self.has_drawn_lines,
            tuple(self.stairs),
        )

    def _report_flattened_terrains(self) -> None:
        flattened: dict[str, dict[str, None]] = {}
        for key, match in self._matches.items():
            name = key.rpartition("/")[2]
            if match.terrain and key not in self.choices.terrains and is_flattened(name, match.terrain):
                flattened.setdefault(match.terrain, {})[name] = None
        if flattened:
            groups = "; ".join(f"{listed(names)} to {terrain}" for terrain, names in flattened.items())
            self.omissions.append(f"Flattened to a plainer terrain: {groups}.")


def _check_limits(map_: Map) -> None:
    """What is imported must open again once it is saved."""
    refuse_past(max((len(it.hexes) for it in map_.regions), default=0), MOST_POINTS, "hexes in one region")
    lines = [positions_of(feature) for feature in map_.features() if not getattr(feature, "hexes", ())]
    refuse_past(max(map(len, lines), default=0), MOST_POINTS, "points in one line")
    refuse_past(sum(map(len, lines)), MOST_MAP_POINTS, "points")
    for position in itertools.chain.from_iterable(lines):
        check_reach(*getattr(position, "cell", position if isinstance(position, Point) else ()))


def check_reach(*coordinates: float) -> None:
    if not all(abs(coordinate) <= MOST_COORDINATE for coordinate in coordinates):
        cause = f"Something lies more than {MOST_COORDINATE:,} hexes from the origin, which is the limit."
        raise InputError(cause, "Remove it in the program that made the file.")


def rounded(x: float, y: float) -> Point:
    """Round to three decimals, which read well and are far finer than the distance at which lines touch."""
    check_reach(x, y)
    return Point(round(x, 3) + 0.0, round(y, 3) + 0.0)


def listed(names: Collection[str]) -> str:
    shown = ", ".join(map(quoted, itertools.islice(names, _MOST_NAMED)))
    return f"{shown} and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else shown
