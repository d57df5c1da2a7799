"""The maps that every benchmark uses."""

import random
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

import fordwright.generate
from fordwright.core.frozen import FrozenMap
from fordwright.formats.mapfile import load_map
from fordwright.geometry.lattice import Hex
from fordwright.model.features import Crossing, Place, River, Road, Toll
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.model.positions import AtHex

SPACING = 20
_BEND_EVERY = 4
_PATCH = 5
_LEGEND = {".": "plains", "a": "farmland", "f": "forest", "h": "hills", "^": "mountains", "m": "marsh"}
_CONDITIONS = ("well-kept", "well-kept", "dilapidated", "dangerous", "perilous")


def benchmark_map(columns: int, rows: int, *, lines: bool = True) -> Map:
    """Patchy terrain, with a winding river down it and a winding road across it every 20 hexes.

    Four sites in five have a crossing. The places `start` and `finish` are in opposite corners.
    """
    rng = random.Random(1)
    grid = Grid(legend=FrozenMap(_LEGEND), rows=_terrain(columns, rows, rng))
    ends = (
        Place("start", "Start", kind="city", at=AtHex(Hex(1, 1))),
        Place("finish", "Finish", kind="city", at=AtHex(Hex(columns, rows))),
    )
    title = f"Benchmark {columns}×{rows}"
    if not lines:
        return Map(title, grid=grid, places=ends)
    river_columns, road_rows = range(10, columns, SPACING), range(10, rows, SPACING)
    rivers = tuple(
        River(f"river-{column}", points=tuple(AtHex(Hex(x, y)) for y, x in _winding(column, rows, rng)))
        for column in river_columns
    )
    roads = tuple(
        Road(f"road-{row}", points=tuple(AtHex(Hex(x, y)) for x, y in _winding(row, columns, rng)))
        for row in road_rows
    )
    meetings = [Hex(column, row) for column in river_columns for row in road_rows]
    crossings = tuple(_crossing(cell, rng) for cell in meetings if rng.random() < 0.8)
    towns = tuple(
        Place(f"town-{column}-{row}", f"Town {number}", kind="town", at=AtHex(Hex(column + 8, row + 5)))
        for number, (column, row) in enumerate(meetings[::3], 1)
        if column + 8 < columns and row + 5 < rows
    )
    return Map(title, grid=grid, places=ends + towns, rivers=rivers, roads=roads, crossings=crossings)


def _terrain(columns: int, rows: int, rng: random.Random) -> tuple[str, ...]:
    patches = [rng.choices("....aafffhh^m", k=columns // _PATCH + 2) for _ in range(rows // _PATCH + 1)]
    wide = ["".join(letter * _PATCH for letter in band) for band in patches]
    return tuple(wide[row // _PATCH][rng.randrange(3) :][:columns] for row in range(rows))


def _winding(middle: int, length: int, rng: random.Random) -> list[tuple[int, int]]:
    """(along, aside) from rim to rim, back on the middle line wherever another line crosses."""
    bends = [1, *range(2, length, _BEND_EVERY), length]
    return [(along, middle + (0 if along % SPACING == 10 else rng.randint(-2, 2))) for along in bends]


def _crossing(cell: Hex, rng: random.Random) -> Crossing:
    kind = rng.choice(("bridge", "bridge", "ford", "ferry"))
    traits = {"condition": rng.choice(_CONDITIONS)} if kind == "bridge" else {}
    toll = Toll(person=0 if kind == "ford" else rng.randrange(4))
    name = f"{kind}-{cell.column}-{cell.row}"
    return Crossing(name, kind=kind, at=AtHex(cell), traits=FrozenMap(traits), toll=toll)


def generated_file(side: int) -> Path:
    """A generated region, which is dense as real maps are. It is made again only if the generator changes."""
    sources = sorted(Path(fordwright.generate.__file__).with_name("region").rglob("*.py"))
    version = zlib.crc32(b"".join(path.read_bytes() for path in sources))
    path = Path(tempfile.gettempdir()) / "fordwright-benchmarks" / f"inland-{side}-{version:08x}.yaml"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        options = ["--seed", "7", "--land", "inland", "--size", f"{side}x{side}"]
        subprocess.run([sys.executable, "-m", "fordwright", "generate", *options, path], check=True)
    return path


def generated_map(side: int) -> Map:
    return load_map(generated_file(side)).campaign.first_level
