"""Tiled's layers, and the tiles in them."""

import base64
import binascii
import struct
import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_HEXES, MOST_NESTING, refuse_past
from fordwright.core.words import quoted
from fordwright.formats.imports.documents import Record, damaged, number
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point

TILE_BITS = 0x0FFFFFFF
"""The rest of a cell's value flips or turns the tile."""


class TiledLayer(NamedTuple):
    record: Record
    visible: bool
    offset: Point
    """In pixels, with that of the groups it is in."""

    @property
    def name(self) -> str:
        return self.record.text("name")


def layers_in(group: TiledLayer, depth: int = 0) -> Iterator[TiledLayer]:
    """Yield a group's layers, bottom first, with nested groups flattened."""
    refuse_past(depth, MOST_NESTING, "groups within each other")
    for record in group.record.records("layers", "a layer"):
        offset = Point(
            group.offset.x + record.number("offsetx", 0), group.offset.y + record.number("offsety", 0)
        )
        layer = TiledLayer(record, group.visible and record.flag("visible", True), offset)
        yield from layers_in(layer, depth + 1) if record.text("type") == "group" else [layer]


def stacks_of(
    layers: Sequence[TiledLayer], hex_under: Callable[[Hex, Point], Hex]
) -> dict[Hex, tuple[int, ...]]:
    """The tiles in each hex, bottom first. `hex_under` places a layer that is offset from the lowest."""
    pieces = [(layer, piece) for layer in layers for piece in _pieces(layer.record)]
    refuse_past(
        sum(abs(piece.whole("width") * piece.whole("height")) for _, piece in pieces),
        MOST_HEXES,
        "cells in its layers",
    )
    stacks: dict[Hex, tuple[int, ...]] = {}
    for layer, piece in pieces:
        left, top, width = piece.whole("x", 0), piece.whole("y", 0), piece.whole("width")
        for index, value in enumerate(_values(piece, layer)):
            if tile := value & TILE_BITS:
                cell = Hex(left + index % width, top + index // width)
                if layer.offset != layers[0].offset:
                    cell = hex_under(cell, layer.offset)
                stacks[cell] = (*stacks.get(cell, ()), tile)
    return stacks


def _pieces(layer: Record) -> list[Record]:
    data = layer.get("data")
    return layer.records("chunks", "a chunk") or (
        [layer] if (data.strip() if isinstance(data, str) else data) else []
    )


def _values(piece: Record, layer: TiledLayer) -> Sequence[int]:
    count, data = max(piece.whole("width"), 0) * max(piece.whole("height"), 0), piece.get("data")
    values: Sequence[int]
    if layer.record.text("encoding") == "base64":
        packed = _unpacked(piece.text("data"), layer, most=4 * count + 4)
        values = struct.unpack_from(f"<{len(packed) // 4}I", packed)
    else:
        cells = data.replace(",", " ").split() if isinstance(data, str) else piece.items("data")
        values = [int(number(cell, "a tile")) for cell in cells[: count + 1]]
    if len(values) != count:
        found = "more" if len(values) > count else f"{len(values):,}"
        raise damaged(f"the layer {quoted(layer.name)} should have {count:,} cells, but has {found}")
    return values


def _unpacked(text: str, layer: TiledLayer, most: int) -> bytes:
    compression = layer.record.text("compression")
    if compression not in ("", "zlib", "gzip", "zstd"):
        raise InputError(
            f"The compression {quoted(compression)} is not known.",
            "In Tiled, set the tile layer format to CSV.",
        )
    try:
        packed = base64.b64decode(text)
        if compression == "zstd":
            return _unzstd(packed, most)
        return zlib.decompressobj(wbits=47).decompress(packed, most) if compression else packed[:most]
    except (binascii.Error, ValueError, zlib.error):
        raise damaged(f"the layer {quoted(layer.name)} can't be decoded") from None


def _unzstd(packed: bytes, most: int) -> bytes:
    import zstandard  # Few maps need it.

    try:
        with zstandard.ZstdDecompressor().stream_reader(packed) as reader:
            return reader.read(most)
    except zstandard.ZstdError as error:
        raise ValueError from error
