"""Open a map file, with the rule pack that it names."""

from dataclasses import dataclass
from pathlib import Path

from fordwright.formats.mapfile.reader import read_tree
from fordwright.formats.mapfile.versions import up_to_date
from fordwright.formats.sniffing import explain_foreign
from fordwright.model.map import Map
from fordwright.reading.decoding import decode, read_bytes
from fordwright.reading.errors import InputError
from fordwright.reading.records import keyed, text_of
from fordwright.reading.tree import Pairs, parse_yaml
from fordwright.rules.packs import load_rules, standard_rules
from fordwright.rules.rulebook import Rulebook


@dataclass(frozen=True)
class Loaded:
    map: Map
    rules: Rulebook
    warnings: tuple[str, ...]
    original: bytes
    rules_error: InputError | None = None
    """Why the map's own pack is not in force. The standard rules are, and a warning says so."""


def load_map(path: Path, folder: Path | None = None) -> Loaded:
    """Give the `folder` of the map's rule pack if the file is a copy that is kept elsewhere."""
    return read_loaded(read_bytes(path), folder or path.parent, str(path))


def read_map(text: str, folder: Path | None = None) -> Map:
    return read_loaded(text.encode(), folder).map


def read_loaded(data: bytes, folder: Path | None, source: str = "") -> Loaded:
    """`folder` is where the map's own rule pack is, and `source` names the file in messages."""
    try:
        tree = _tree(data)
        rules, rules_error = _rules(tree, folder, source)
        warnings = (
            [f"The standard rules are in force, not the map's own. {rules_error}"] if rules_error else []
        )
        map_ = read_tree(tree, rules, warnings, strict=rules_error is None)
    except InputError as error:
        raise error.within(source) from None
    return Loaded(map_, rules, tuple(warnings), data, rules_error)


def _tree(data: bytes) -> Pairs:
    try:
        return up_to_date(parse_yaml(decode(data)))
    except InputError as error:
        raise explain_foreign(data) or error from None


def _rules(tree: Pairs, folder: Path | None, source: str) -> tuple[Rulebook, InputError | None]:
    entry = keyed(tree, "the map").get("rules")
    name = text_of(entry[1], "rules") if entry else ""
    try:
        return load_rules(name or None, folder), None
    except InputError as error:
        return standard_rules(), error if error.source else error.within(
            source, entry[1].line if entry else None
        )
