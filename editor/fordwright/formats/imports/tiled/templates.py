"""Tiled's object templates: files that hold whatever an object doesn't say for itself."""

from typing import NamedTuple

from fordwright.core.limits import MOST_TILESETS, refuse_past
from fordwright.formats.imports.documents import Record
from fordwright.formats.imports.draft import Draft
from fordwright.formats.imports.tiled.layers import TILE_BITS
from fordwright.formats.imports.tiled.tilesets import Tile, Tilesets, linked_document

_SUFFIXES = (".tx", ".tj", ".json", ".xml")


class _Template(NamedTuple):
    defaults: Record
    tile: Tile | None


class Templates:
    def __init__(self, tilesets: Tilesets, draft: Draft) -> None:
        self._tilesets = tilesets
        self._draft = draft
        self._opened = {"": _Template(Record({}, "a template"), None)}
        self.missing: list[str] = []

    def resolve(self, record: Record) -> tuple[Record, Tile | None]:
        """The object with its template's values filled in, and its tile if it is one."""
        source = record.text("template")
        if source not in self._opened:
            refuse_past(len(self._opened), MOST_TILESETS, "templates")
            self._opened[source] = self._open(source)
        defaults, tile = self._opened[source]
        properties = {
            str(raw.get("name")): raw
            for holder in (defaults, record)
            for raw in holder.items("properties")
            if isinstance(raw, dict)
        }
        whole = Record({"properties": list(properties.values())}, "an object").over(record.over(defaults))
        return whole, _tile_of(record, self._tilesets) or tile

    def _open(self, source: str) -> _Template:
        linked = linked_document(source, self._draft.path.parent, _SUFFIXES)
        if linked is None:
            self.missing.append(source)
            return self._opened[""]
        document, folder = linked
        # XML gives lists of one where JSON has the thing itself. A template numbers its tiles for itself.
        defaults = next(iter(document.records("objects", "a template")), document.record("object"))
        entries = document.records("tilesets", "a tileset") or [document.record("tileset")]
        return _Template(defaults, _tile_of(defaults, Tilesets(entries[:1], folder, self._draft)))


def _tile_of(record: Record, tilesets: Tilesets) -> Tile | None:
    return tilesets.tile(record.whole("gid") & TILE_BITS) if record.get("gid") else None
