"""Tiled's tilesets: what each tile is called, and where its art is."""

import bisect
import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_TILESETS, refuse_past
from fordwright.core.words import quoted
from fordwright.formats.imports.documents import Record
from fordwright.formats.imports.draft import Draft
from fordwright.formats.imports.results import TileArt
from fordwright.formats.imports.tiled.tmx import read_document
from fordwright.formats.imports.vocabulary import one_line
from fordwright.geometry.points import Point
from fordwright.serialization.text_files import read_bytes

_TILESET_SUFFIXES = (".tsx", ".tsj", ".json", ".xml")
_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
_BOTTOM_LEFT, _NONE = Point(0, 1), Point(0, 0)
NOTE_PROPERTIES = ("note", "notes", "description")
_ELSEWHERE = re.compile(r"\w\w+:|//")
"""A URL, or a network share."""


@dataclass(frozen=True)
class Tile:
    key: str
    words: str
    """Its class, its properties and its image's name."""
    picture: TileArt | None = None
    anchor: Point = _BOTTOM_LEFT
    """The spot that an object's position names, in shares of its width and height from the top left."""
    offset: Point = _NONE
    size: Point = _NONE
    """Both in pixels."""


@dataclass
class _Tileset:
    first: int
    record: Record
    folder: Path
    tiles: dict[int, Record] = field(init=False)

    def __post_init__(self) -> None:
        self.tiles = {tile.whole("id", 0): tile for tile in self.record.records("tiles", "a tile")}


class Tilesets:
    def __init__(self, entries: list[Record], folder: Path, draft: Draft) -> None:
        refuse_past(len(entries), MOST_TILESETS, "tilesets")
        opened = (_opened(entry, folder, draft) for entry in entries)
        self._sets = sorted(opened, key=lambda tileset: tileset.first)

    def tile(self, number: int) -> Tile:
        """Look up a tile by the number that the map's layers have for it."""
        index = bisect.bisect_right(self._sets, number, key=lambda tileset: tileset.first) - 1
        if index < 0:
            return Tile(str(number), "")
        tileset = self._sets[index]
        tile = tileset.tiles.get(number - tileset.first) or Record({}, "a tile")
        image = PurePosixPath(tile.text("image").replace("\\", "/")).stem
        words = one_line(f"{tile.text('type') or tile.text('class')} {property_words(tile)} {image}")
        picture = (
            _whole_image(tile, tileset.folder) if image else _part_of_sheet(tileset, number - tileset.first)
        )
        record, shift = tileset.record, tileset.record.record("tileoffset")
        return Tile(
            f"{number} {words[:60]}".strip(),
            words,
            picture,
            _anchor(record.text("objectalignment")),
            Point(shift.number("x", 0), shift.number("y", 0)),
            Point(record.number("tilewidth", 0), record.number("tileheight", 0)),
        )


def _anchor(alignment: str) -> Point:
    if alignment in ("", "unspecified"):
        return _BOTTOM_LEFT
    across = 0 if alignment.endswith("left") else 1 if alignment.endswith("right") else 0.5
    return Point(across, 0 if alignment.startswith("top") else 1 if alignment.startswith("bottom") else 0.5)


def property_words(record: Record) -> str:
    """Return the values of an item's text properties, and the names of its properties that are true."""
    words = []
    for entry in record.records("properties", "a property"):
        value = entry.get("value")
        if entry.text("name").lower() in NOTE_PROPERTIES:
            continue
        if value is True or value == "true":
            words.append(entry.text("name"))
        elif entry.text("type", "string") in ("string", "class"):
            values = value.values() if isinstance(value, dict) else [value]
            words += [word for word in values if isinstance(word, str)]
    return one_line(" ".join(words)).encode("utf-8", "replace").decode()


def _opened(entry: Record, folder: Path, draft: Draft) -> _Tileset:
    first, source = entry.whole("firstgid", 1), entry.text("source")
    if not source:
        return _Tileset(first, entry, folder)
    if linked := linked_document(source, folder, _TILESET_SUFFIXES):
        return _Tileset(first, *linked)
    missing = (
        f"The tileset {quoted(source)} is missing or can't be read, so its tiles have no names or pictures."
    )
    if missing not in draft.omissions:
        draft.omissions.append(missing)
    return _Tileset(first, Record({}, "the tileset"), folder)


def linked_document(source: str, folder: Path, suffixes: tuple[str, ...]) -> tuple[Record, Path] | None:
    """A tileset or template on this computer, and the folder that it is in."""
    path = _local_file(source, folder, suffixes)
    try:
        return (read_document(read_bytes(path), quoted(source)), path.parent) if path else None
    except InputError:
        return None


def _local_file(source: str, folder: Path, suffixes: tuple[str, ...]) -> Path | None:
    source = source.replace("\\", "/")
    if _ELSEWHERE.match(source) or not source.lower().endswith(suffixes):
        return None
    path = folder / source
    try:
        return path if path.is_file() else None
    except OSError:
        return None


def _whole_image(record: Record, folder: Path) -> TileArt | None:
    path = _local_file(record.text("image"), folder, _IMAGE_SUFFIXES)
    return TileArt(path) if path else None


def _part_of_sheet(tileset: _Tileset, index: int) -> TileArt | None:
    sheet, record = _whole_image(tileset.record, tileset.folder), tileset.record
    width, height = record.whole("tilewidth", 0), record.whole("tileheight", 0)
    margin, spacing = record.whole("margin", 0), record.whole("spacing", 0)
    if sheet is None or min(width, height) < 1 or spacing < 0:
        return None
    columns = record.whole("columns", 0) or (record.whole("imagewidth", 0) - 2 * margin + spacing) // (
        width + spacing
    )
    row, column = divmod(index, max(columns, 1))
    return TileArt(
        sheet.path, (margin + column * (width + spacing), margin + row * (height + spacing), width, height)
    )
