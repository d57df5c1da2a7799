"""Find pack files, follow what they extend, and lay them over each other."""

from collections.abc import Callable
from functools import cache
from pathlib import Path, PureWindowsPath

from fordwright.core.errors import InputError
from fordwright.core.limits import MIB
from fordwright.core.shipped import shipped
from fordwright.core.words import fold, quoted, suggestion
from fordwright.rules.packs.parts import Part
from fordwright.serialization.scalars import parse_int
from fordwright.serialization.text_files import decode, read_bytes
from fordwright.serialization.versions import newer_error, refuse_if_newer
from fordwright.serialization.yaml_tree import parse_yaml

VERSION_KEY = "fordwright_pack"
VERSION = 1

STANDARD = ("common", "gramayre", "underground", "toll-bridge", "drawbridges")
_RESERVED = (*STANDARD, "d20")
"""These always mean the shipped pack. A GM may have had a file called after any that was shipped later."""
SUFFIXES = (".yaml", ".yml")

MOST_PACK_BYTES = MIB
MOST_PACKS = 16

SECTIONS = (
    *("rules", "attributes", "checks", "procedures", "kinds", "sites"),
    *("travel", "conditions", "counters", "events", "tables"),
)
STEP_LISTS = ("first", "each", "collapse", "yearly")
_KEYS = (fold(VERSION_KEY), "title", "credit", "about", "extends", *SECTIONS)


@cache
def shipped_packs() -> tuple[str, ...]:
    """List the shipped packs that a map can choose, without the standard ones that always apply."""
    names = (path.stem for path in _shipped_folder().glob("*.yaml") if path.stem not in STANDARD)
    return tuple(sorted(names, key=lambda name: (name[0].isdigit(), name)))


def pack_path(name: str, folder: Path | None) -> Path:
    """Find a shipped pack by its name, or else a file in the folder, with or without its suffix."""
    own_files = (folder / (name.strip() + suffix) for suffix in ("", *SUFFIXES)) if folder else ()
    if fold(name) in _RESERVED or (fold(name) in shipped_packs() and not any(map(_is_own_pack, own_files))):
        return _shipped_folder() / f"{fold(name)}.yaml"
    relative = PureWindowsPath(name.strip())
    if relative.anchor or ".." in relative.parts:
        raise InputError(
            f"The rule pack {quoted(name)} is outside the map's folder.", "Move it beside the map."
        )
    if folder is None:
        raise InputError(f"The rule pack {quoted(name)} can't be found.", "Save the map beside it first.")
    for suffix in ("", *SUFFIXES):
        path = folder / (relative.as_posix() + suffix)
        if _is_file(path):
            return path
    remedy = f"Put it beside the map. {suggestion(name, [*shipped_packs(), *house_packs(folder)])}"
    raise InputError(f"The rule pack {quoted(name)} is missing.", remedy)


def is_shipped_file(path: Path) -> bool:
    return path.is_relative_to(_shipped_folder())


def _is_own_pack(path: Path) -> bool:
    return _is_file(path) and _says_it_is_a_pack(path)


def house_packs(folder: Path) -> list[str]:
    """The names of the files in a folder that say they are packs."""
    try:
        paths = sorted(path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES)
    except OSError:
        return []
    return [path.name for path in paths if _is_own_pack(path)]


def read_pack(text: str, source: str) -> Part:
    try:
        refuse_if_newer(text, VERSION_KEY, VERSION, "rule pack")
        pack = Part.of(parse_yaml(text), "the pack", source)
    except InputError as error:
        raise error.within(source) from None
    version = pack[fold(VERSION_KEY)] if isinstance(pack.value, dict) else None
    if not version:
        what = "This is not a rule pack." if pack else "The rule pack is empty."
        raise pack.error(what, f"A pack starts with the line “{VERSION_KEY}: {VERSION}”.")
    if (number := version.read(parse_int)) > VERSION:
        with version.blamed():
            raise newer_error(version.text, VERSION, "rule pack")
    if number < 1:
        raise version.error(f"The format has no version {number}.", f"Write {VERSION}.")
    return _spelt_out(pack.only(_KEYS))


def read_pack_file(path: Path) -> Part:
    try:
        return read_pack(decode(read_bytes(path, MOST_PACK_BYTES)), str(path))
    except InputError as error:
        raise error.within(str(path)) from None


@cache
def standard_packs() -> tuple[Part, ...]:
    return tuple(read_pack_file(pack_path(name, None)) for name in STANDARD)


def chain(name: str, folder: Path | None) -> dict[Path, Part]:
    """Load a pack and all that it extends, lowest first, without the standard packs."""
    packs: dict[Path, Part] = {}
    _collect(name, folder, packs, ())
    return packs


def _collect(name: str, folder: Path | None, packs: dict[Path, Part], above: tuple[Path, ...]) -> None:
    if fold(name) in (*STANDARD, "standard") or (path := pack_path(name, folder)) in packs:
        return
    if path in above:
        raise InputError(f"The pack {quoted(name)} extends itself.", "Take it out of “extends”.")
    if len(packs) + len(above) >= MOST_PACKS:
        raise InputError(f"More than {MOST_PACKS} packs extend each other.", "Merge some of them.")
    pack = read_pack_file(path)
    for base in pack["extends"].items:
        with base.blamed():
            _collect(base.text, path.parent, packs, (*above, path))
    packs[path] = pack


def _spelt_out(pack: Part) -> Part:
    """Write `difficulty: 8` as `difficulty: {value: 8}`, and the like, so that short and long forms merge."""

    def long(part: Part, key: str, is_long: bool) -> Part:
        return part if is_long else part.having({key: part})

    def each(section: Part, change: Callable[[Part], Part]) -> Part:
        return section.having({key: change(part) for key, part in section.entries.items()})

    def within(part: Part, key: str, change: Callable[[Part], Part]) -> Part:
        return part.having({**part.entries, key: each(part[key], change)})

    def number(part: Part) -> Part:
        return long(
            part,
            "value",
            isinstance(part.value, dict) and not {"value", "label", "unused"}.isdisjoint(part.value),
        )

    def trait(part: Part) -> Part:
        return long(part, "default", not isinstance(part.value, str))

    def kind(part: Part) -> Part:
        # Steps are replaced whole, even when there is only one and it is written without a dash.
        steps = {key: part[key].listed() for key in STEP_LISTS if part[key]}
        return within(part.having({**part.entries, **steps}), "traits", trait)

    def event(part: Part) -> Part:
        return (
            part.having({**part.entries, "steps": part["steps"].listed()})
            if "steps" in part.entries
            else part
        )

    pack = within(pack, "rules", lambda rule: within(rule, "numbers", number))
    pack = within(pack, "kinds", kind)
    pack = within(pack, "procedures", Part.listed)
    pack = within(pack, "events", event)
    pack = within(pack, "counters", trait)
    return within(pack, "attributes", trait)


def _shipped_folder() -> Path:
    return shipped("resources") / "packs"


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False


def _says_it_is_a_pack(path: Path) -> bool:
    try:
        return fold(VERSION_KEY) in fold(decode(read_bytes(path, MOST_PACK_BYTES))[:10_000])
    except InputError:
        return False
