"""Open a map file, with the rule pack that it names."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from fordwright.core.collector import collector_paused
from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_VALUES_WITH_A_GAME, MOST_YAML_VALUES
from fordwright.core.words import quoted
from fordwright.formats.key_warnings import missing_pictures
from fordwright.formats.mapfile.campaign import broken_links, read_tree
from fordwright.formats.mapfile.log_reader import NeedsWholeFileError
from fordwright.formats.mapfile.log_text import cut_logs
from fordwright.formats.mapfile.logs import FileLogs, read_logs
from fordwright.formats.mapfile.tables import table_warnings
from fordwright.formats.mapfile.versions import VERSION, VERSION_KEY, up_to_date
from fordwright.formats.sniffing import explain_foreign
from fordwright.model.campaign import Campaign
from fordwright.model.map import Map
from fordwright.rules.boats import why_not_aboard
from fordwright.rules.packs import load_rules, standard_rules
from fordwright.rules.rulebook import Rulebook
from fordwright.serialization.records import keyed, text_of
from fordwright.serialization.text_files import decode, read_bytes
from fordwright.serialization.versions import refuse_if_newer
from fordwright.serialization.yaml_tree import MappingNode, parse_yaml, separators_in

_GAME = re.compile(r"\n(?i:game):")
_UP_TO_DATE = re.compile(rf"^{VERSION_KEY}: {VERSION}\b", re.MULTILINE)


@dataclass(frozen=True)
class Loaded:
    campaign: Campaign
    rules: Rulebook
    warnings: tuple[str, ...]
    original: bytes
    rules_error: InputError | None = None
    """Why the map's own pack is not in force. The standard rules are, and a warning says so."""
    folder: Path | None = None
    """Where its pack, theme and pictures are."""
    link_errors: tuple[InputError, ...] = ()
    """Links that lead nowhere. They are kept as typed, and a warning names each."""
    logs: FileLogs = field(default_factory=FileLogs, compare=False, repr=False)


def load_map(path: Path, folder: Path | None = None) -> Loaded:
    """Open a map file. Give the `folder` of its rule pack if the file is a copy that is kept elsewhere."""
    data = read_bytes(path)
    return read_loaded(data, folder, str(path)) if folder else read_as_file(data, path)


def read_as_file(data: bytes, path: Path) -> Loaded:
    """Read a map as if `path` held it. A link's folder is the real one, unless the files are by the link."""
    loaded = read_loaded(data, path.parent, str(path))
    real = real_folder(path)
    if real == path.parent or _files_found(loaded.campaign, path.parent) >= max(
        1, _files_found(loaded.campaign, real)
    ):
        return loaded
    return read_loaded(data, real, str(path))


def real_folder(path: Path) -> Path:
    """The folder that holds a file, or the file that a link points to."""
    return Path(os.path.realpath(path)).parent if os.path.islink(path) else path.parent  # noqa: PTH114 (never raises)


def _files_found(campaign: Campaign, folder: Path) -> int:
    pictures = (
        owner.image for map_ in campaign.levels for owner in (map_.background, *map_.terrains) if owner
    )
    names = filter(None, (campaign.rules, *(map_.style.theme for map_ in campaign.levels), *pictures))
    files = (folder / (name + suffix) for name in names for suffix in ("", ".yaml", ".yml"))
    return sum(os.path.isfile(file) for file in files if file.is_relative_to(folder))  # noqa: PTH113


def read_campaign(text: str, folder: Path | None = None) -> Campaign:
    return read_loaded(text.encode(), folder).campaign


def read_map(text: str, folder: Path | None = None) -> Map:
    """Read only the first level of a campaign's text, as for a clipping."""
    return read_campaign(text, folder).first_level


@collector_paused()
def read_loaded(data: bytes, folder: Path | None, source: str = "", *, strict: bool = True) -> Loaded:
    """Read a file's bytes. `folder` is where its rule pack is, and `source` names the file in messages.

    Unless `strict`, kinds, traits and terrains that the rules don't know are kept as typed.
    """
    try:
        tree, logs = _tree(data)
        rules, rules_error = _rules(tree, folder, source)
        warnings = (
            [f"The standard rules are in force, not the map's own. {rules_error}"] if rules_error else []
        )
        campaign = logs.added_to(read_tree(tree, rules, warnings, strict and rules_error is None))
        warnings += [*rules.warnings, *table_warnings(campaign, rules, tree)]
        warnings += [
            f"{quoted(party.title)} can't go by water. {why}"
            for party in campaign.parties
            if party.boat and (why := why_not_aboard(rules, party))
        ]
    except InputError as error:
        raise error.within(source) from None
    broken = tuple(broken_links(campaign, tree))
    warnings += [f"Line {error.line}: {error.cause} {error.remedy}" for error in broken]
    warnings += missing_pictures(campaign, folder)
    return Loaded(campaign, rules, tuple(warnings), data, rules_error, folder, broken, logs)


def parse_map(text: str) -> MappingNode:
    refuse_if_newer(text, VERSION_KEY, VERSION, "map")
    return up_to_date(
        parse_yaml(text, MOST_VALUES_WITH_A_GAME if _GAME.search("\n" + text) else MOST_YAML_VALUES)
    )


def parse_apart(text: str, known: FileLogs | None = None) -> tuple[MappingNode, FileLogs]:
    """Parse a file's logs and the rest of it separately. Records in `known` are not read again.

    A file with a fault, or one that needs migrating, is parsed whole, so its messages have the right lines.
    """
    cut = cut_logs(text)
    if cut.logs and _UP_TO_DATE.search(cut.rest) and separators_in(text) <= MOST_VALUES_WITH_A_GAME:
        with suppress(InputError, NeedsWholeFileError):
            tree = parse_map(cut.padded)
            return tree, read_logs(cut, tree, known or FileLogs())
    return parse_map(text), FileLogs()


def _tree(data: bytes) -> tuple[MappingNode, FileLogs]:
    try:
        return parse_apart(decode(data))
    except InputError as error:
        raise explain_foreign(data) or error from None


def _rules(tree: MappingNode, folder: Path | None, source: str) -> tuple[Rulebook, InputError | None]:
    entry = keyed(tree, "the map").get("rules")
    name = text_of(entry[1], "rules") if entry else ""
    try:
        return load_rules(name or None, folder), None
    except InputError as error:
        return standard_rules(), error if error.source else error.within(
            source, entry[1].line if entry else None
        )
