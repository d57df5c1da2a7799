"""What an importer is given, and what it gives back."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from fordwright.core.frozen import FrozenMap
from fordwright.geometry.lattice import Hex
from fordwright.model.campaign import Campaign
from fordwright.model.links import Link
from fordwright.model.map import Map
from fordwright.model.scale import Scale


@dataclass(frozen=True)
class ImportOptions:
    """The GM's choices, which override the importer's guesses."""

    scale: Scale | None = None
    terrains: FrozenMap[str, str | None] = FrozenMap()
    """By `TerrainMatch.key`. None leaves those hexes out, or lets a lower tile show."""
    part: int | None = None
    """Which of `Imported.parts`. With none, `import_map` takes the first and `import_levels` all."""
    every_part: bool = field(default=False, kw_only=True)
    """The other parts are being imported too, so they are not reported as left out."""
    join_roads: bool = True
    keep_terrains: bool = False
    """Make a custom terrain of each of the source's."""


class Colour(NamedTuple):
    """A colour whose red, green and blue each run from 0 to 1."""

    red: float
    green: float
    blue: float

    @property
    def text(self) -> str:
        return "#" + "".join(f"{round(255 * min(1, max(0, part))):02x}" for part in self)


@dataclass(frozen=True)
class TileArt:
    """A tile's art. `crop` is left, top, width and height in pixels."""

    path: Path
    crop: tuple[int, int, int, int] | None = None


@dataclass(frozen=True)
class TerrainMatch:
    """One of the source's terrains or tiles, and the terrain of ours that it became."""

    key: str
    hexes: int
    terrain: str | None
    picture: TileArt | None = None


class PartHex(NamedTuple):
    part: str
    """One of `Imported.parts`."""
    cell: Hex


class Stair(NamedTuple):
    """A way from one of the source's maps to another."""

    start: PartHex
    end: PartHex
    name: str


@dataclass(frozen=True)
class Imported:
    map: Map
    format_name: str
    guesses: tuple[str, ...]
    omissions: tuple[str, ...]
    matches: tuple[TerrainMatch, ...]
    parts: tuple[str, ...] = ()
    """The separate maps in the source, where it has several."""
    has_drawn_lines: bool = False
    """Whether `ImportOptions.join_roads` applies."""
    stairs: tuple[Stair, ...] = ()
    further: tuple[Map, ...] = ()
    """The levels after `map`. Only `import_levels` gives these, and the links."""
    links: tuple[Link, ...] = ()

    @property
    def campaign(self) -> Campaign:
        return Campaign(levels=(self.map, *self.further), links=self.links)
