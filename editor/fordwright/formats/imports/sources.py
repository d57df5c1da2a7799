"""Hand a file to the importer that its content calls for."""

import os
import re
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_UNPACKED_BYTES
from fordwright.core.words import capitalised
from fordwright.formats.imports.draft import ColourOf, Draft
from fordwright.formats.imports.results import Imported, ImportOptions
from fordwright.formats.sniffing import Format, describe_other, explain_unsupported, sniff
from fordwright.serialization.text_files import read_bytes, unpacked

_MODULES = {
    Format.TEXT_MAPPER: "text_mapper.convert",
    Format.WORLDOGRAPHER: "worldographer.convert",
    Format.AZGAAR_MAP: "azgaar.convert",
    Format.AZGAAR_JSON: "azgaar.convert",
    Format.TILED_TMX: "tiled.convert",
    Format.TILED_JSON: "tiled.convert",
    Format.PICTURE: "picture.convert",
}
_KNOWN = (
    "Fordwright imports Text Mapper (also in an Obsidian note), Worldographer, Azgaar and Tiled hex maps, "
    "and PNG, JPEG and WebP pictures."
)


def new_draft(
    path: Path, choices: ImportOptions | None = None, colour_of: ColourOf = lambda picture: None
) -> Draft:
    return Draft(path, _title_from(path), choices or ImportOptions(), colour_of)


def import_map(
    path: Path, choices: ImportOptions | None = None, colour_of: ColourOf = lambda picture: None
) -> Imported:
    """Import one map from another tool's file.

    `colour_of` looks at a tile's art, which takes Qt. Without it tiles are matched by name alone.
    """
    try:
        data = unpacked(read_bytes(path, MOST_UNPACKED_BYTES))
        found = sniff(data)
        if found not in _MODULES:
            raise _not_importable(data, found)
        assert found is not None
        # Some importers need SciPy or Shapely, which are slow to load.
        convert: Callable[[bytes, Draft], None] = import_module(f"{__package__}.{_MODULES[found]}").convert
        draft = new_draft(path, choices, colour_of)
        with draft.version.explaining_errors():
            convert(data, draft)
        return draft.finished(str(found))
    except InputError as error:
        raise error.within(str(path)) from None


def _not_importable(data: bytes, found: Format | None) -> InputError:
    if found is Format.FORDWRIGHT:
        return InputError("This is a Fordwright map already.", "Open it; it needs no import.")
    if unsupported := explain_unsupported(found):
        return unsupported
    if not data.strip():
        return InputError("The file is empty.", "Save it again from the program that made it.")
    if what := describe_other(data):
        return InputError(f"This is {what}, not a map that can be imported.", _KNOWN)
    return InputError("This is in no format that can be imported, or it is cut off near its start.", _KNOWN)


def _title_from(path: Path) -> str:
    stem = Path(os.fsencode(path.name).decode(errors="replace").removesuffix(".gz")).stem
    words = re.sub(r"[\s_-]+", " ", stem.encode("utf-8", "replace").decode()).strip()
    return capitalised(words)
