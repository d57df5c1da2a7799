"""From a map to the bytes of its file."""

import json
from collections.abc import Callable
from typing import Any

from fordwright.core.errors import InputError
from fordwright.core.limits import MIB, MOST_FILE_BYTES
from fordwright.formats.mapfile.builds import crossing_to_plain
from fordwright.formats.mapfile.comments import rewritten
from fordwright.formats.mapfile.grid import grid_to_plain
from fordwright.formats.mapfile.loading import Loaded, parse_map
from fordwright.formats.mapfile.positions import PositionWriter
from fordwright.formats.mapfile.reader import read_tree
from fordwright.formats.mapfile.scale import scale_text
from fordwright.formats.mapfile.versions import VERSION, VERSION_KEY
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.features import Crossing, Toll
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.model.positions import AtCorner, AtHex, AtPlace
from fordwright.model.scale import Scale
from fordwright.rules.rulebook import Rulebook
from fordwright.serialization.records import record_to_plain
from fordwright.serialization.text_files import decode
from fordwright.serialization.yaml_writer import yaml_text


def checked_bytes(map_: Map, rules: Rulebook, loaded: Loaded | None = None) -> bytes:
    """`map_bytes` for a file. It reads them back, and raises InputError if the file would not open."""
    data = map_bytes(map_, loaded)
    try:
        if len(data) > MOST_FILE_BYTES:
            raise InputError(f"It is larger than the limit of {MOST_FILE_BYTES // MIB} MiB.")
        if loaded is None or data != loaded.original:
            read_tree(parse_map(decode(data)), rules, [], strict=False)
    except InputError as error:
        cause = f"The map would not open again, so it was not written. {error.cause} {error.remedy}"
        raise InputError(cause.strip()) from None
    return data


def map_bytes(map_: Map, loaded: Loaded | None = None) -> bytes:
    """Given the file that the map came from, only what changed is written anew.

    The GM's comments, spelling, encoding and line ends stay, and an unchanged map gives the very same bytes.
    """
    if loaded is not None and map_ == loaded.map:
        return loaded.original
    plain = map_to_plain(map_)
    tidy = yaml_text(plain)
    if loaded is None:
        return tidy.encode()
    typed, before = decode(loaded.original), map_to_plain(loaded.map)
    if typed != yaml_text(before):
        # Aliases tie one part of a file to another, so check that patching changed nothing else.
        attempts = rewritten(typed, before, plain)
        tidy = next((text for text in attempts if _means(text, map_, tidy, loaded)), tidy)
    return _encoded_like(tidy, loaded.original)


def map_to_plain(map_: Map) -> dict[str, Any]:
    special: dict[type, Callable[[Any], Any]] = {
        **dict.fromkeys((AtPlace, AtHex, AtCorner, Point), PositionWriter(map_).write),
        Hex: str,
        Grid: grid_to_plain,
        Scale: scale_text,
        Toll: _toll_to_plain,
        Crossing: lambda crossing: crossing_to_plain(crossing, special),
    }
    plain = record_to_plain(map_, special)
    # The scale is always stated: a reader can't make sense of the rest without it.
    heading: dict[str, Any] = {key: plain[key] for key in ("title", "credit") if key in plain}
    return {VERSION_KEY: VERSION, **heading, "scale": scale_text(map_.scale), **plain}


def _toll_to_plain(toll: Toll) -> Any:
    return toll.person if toll == Toll(toll.person) else record_to_plain(toll, {})


def _means(text: str, map_: Map, tidy: str, loaded: Loaded) -> bool:
    """The rules may have changed since the file was loaded, so reading as the tidy text does is enough."""

    def meaning(of: str) -> Map:
        return read_tree(parse_map(of), loaded.rules, [], strict=False)

    try:
        return (meant := meaning(text)) == map_ or meant == meaning(tidy)
    except InputError:
        return False


def _encoded_like(text: str, original: bytes) -> bytes:
    encoding = json.detect_encoding(original)
    if "\r\n" in original.decode(encoding):
        text = text.replace("\n", "\r\n")
    return text.encode(encoding)
