"""Tiled's tilesets: what each tile is called, and where its art is."""

import bisect
import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from fordwright.formats.imports.documents import Record
from fordwright.formats.imports.draft import Draft
from fordwright.formats.imports.results import Picture
from fordwright.formats.imports.tiled.tmx import read_document
from fordwright.formats.imports.vocabulary import one_line
from fordwright.reading.decoding import read_bytes
from fordwright.reading.errors import InputError
from fordwright.reading.limits import MOST_TILESETS, refuse_past
from fordwright.reading.words import quoted

_TILESET_SUFFIXES = (".tsx", ".tsj", ".json", ".xml")
_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
_ELSEWHERE = re.compile(r"\w\w+:|//")
"""A URL, or a network share."""


@dataclass(frozen=True)
class Tile:
    key: str
    words: str
    """Its class, its properties and its image's name."""
    picture: Picture | None = None


@dataclass
class _Tileset:
    first: int
    record: Record
    folder: Path
    tiles: dict[int, Record] = field(init=False)

    def __post_init__(self) -> None:
        self.tiles = {tile.whole("id", 0): tile for tile in self.record.records("tiles", "a tile")}


class Tilesets:
    def __init__(self, map_record: Record, draft: Draft) -> None:
        entries = map_record.records("tilesets", "a tileset")
        refuse_past(len(entries), MOST_TILESETS, "tilesets")
        self._sets = sorted((_opened(entry, draft) for entry in entries), key=lambda tileset: tileset.first)

    def tile(self, number: int) -> Tile:
        """By the number that the map's layers have for it."""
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
        return Tile(f"{number} {words[:60]}".strip(), words, picture)


def property_words(record: Record) -> str:
    """The values of its text properties, and the names of those that are true."""
    words = []
    for entry in record.records("properties", "a property"):
        value = entry.get("value")
        if value is True or value == "true":
            words.append(entry.text("name"))
        elif entry.text("type", "string") in ("string", "class"):
            values = value.values() if isinstance(value, dict) else [value]
            words += [word for word in values if isinstance(word, str)]
    return one_line(" ".join(words)).encode("utf-8", "replace").decode()


def _opened(entry: Record, draft: Draft) -> _Tileset:
    first, source = entry.whole("firstgid", 1), entry.text("source")
    if not source:
        return _Tileset(first, entry, draft.path.parent)
    if path := _local_file(source, draft.path.parent, _TILESET_SUFFIXES):
        try:
            return _Tileset(first, read_document(read_bytes(path), "the tileset"), path.parent)
        except InputError:
            problem = "can't be read"
    else:
        problem = "is not a tileset file on this computer"
    draft.omissions.append(f"The tileset {quoted(source)} {problem}, so its tiles have no names or pictures.")
    return _Tileset(first, Record({}, "the tileset"), draft.path.parent)


def _local_file(source: str, folder: Path, suffixes: tuple[str, ...]) -> Path | None:
    source = source.replace("\\", "/")
    if _ELSEWHERE.match(source) or not source.lower().endswith(suffixes):
        return None
    path = folder / source
    try:
        return path if path.is_file() else None
    except OSError:
        return None


def _whole_image(record: Record, folder: Path) -> Picture | None:
    path = _local_file(record.text("image"), folder, _IMAGE_SUFFIXES)
    return Picture(path) if path else None


def _part_of_sheet(tileset: _Tileset, index: int) -> Picture | None:
    sheet, record = _whole_image(tileset.record, tileset.folder), tileset.record
    width, height = record.whole("tilewidth", 0), record.whole("tileheight", 0)
    margin, spacing = record.whole("margin", 0), record.whole("spacing", 0)
    if sheet is None or min(width, height) < 1 or spacing < 0:
        return None
    columns = record.whole("columns", 0) or (record.whole("imagewidth", 0) - 2 * margin + spacing) // (
        width + spacing
    )
    row, column = divmod(index, max(columns, 1))
    return Picture(
        sheet.path, (margin + column * (width + spacing), margin + row * (height + spacing), width, height)
    )
