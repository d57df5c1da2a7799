"""Themes: the colours of a map and the look of each terrain, read from YAML."""

import os
import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated

from PySide6.QtGui import QColor

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.core.shipped import shipped
from fordwright.core.words import choose, fold, quoted, suggestion
from fordwright.model.terrain import CustomTerrain
from fordwright.render.colours import STANDS_IN_FOR, Colour, Palette, as_colour, colour_in
from fordwright.render.glyphs import cover_names
from fordwright.serialization.markers import Between, Folded
from fordwright.serialization.records import Reader, text_of
from fordwright.serialization.text_files import decode, read_bytes
from fordwright.serialization.versions import refuse_if_newer
from fordwright.serialization.yaml_tree import Node, parse_yaml

_DEFAULT = "parchment"
_VERSION = 1
_LARGEST_FILE = 1_000_000


@dataclass(frozen=True)
class Look:
    """How one terrain is drawn."""

    fill: Colour
    core: Colour | None = None
    """A second tone, away from the edge."""
    distant: Colour | None = None
    """The fill when hexes are too small for glyphs."""
    edge: Colour | None = None
    dotted: bool = False
    hatched: bool = False
    rough: Annotated[float, Between(0, 0.1)] = 0
    cover: Annotated[str, Folded()] | None = None
    colours: Palette = FrozenMap()
    """For its glyphs, in place of the theme's."""


@dataclass(frozen=True)
class Theme:
    name: str
    extends: str = _DEFAULT
    colours: Palette = FrozenMap()
    tokens: tuple[Colour, ...] = ()
    terrain: FrozenMap[Annotated[str, Folded()], Look] = FrozenMap()
    engraved: bool | None = None
    """Lines are told apart by their pattern, for a theme with one ink."""
    halo_width: Annotated[float, Between(0, 0.15)] | None = None
    """Round each letter of a name, as a share of its size."""
    fordwright_theme: Annotated[int, Between(1, _VERSION)] = _VERSION

    def colour(self, role: str) -> QColor:
        return colour_in(self.colours, role)

    def under(self, fill: Colour) -> QColor:
        """What lies under lettering on terrain of that colour. Only the shallows keep the water's own."""
        return self.colour("deep") if as_colour(fill) == self.colour("water") else as_colour(fill)

    def look_of(self, terrain: str, custom: CustomTerrain | None) -> Look:
        look = self.terrain.get(custom.like if custom else terrain, self.terrain["plains"])
        if custom and custom.glyph:
            look = replace(look, cover=custom.glyph)
        if custom and custom.colour and (fill := as_colour(custom.colour)).isValid():
            return _tinted(look, fill)
        return look


def _tinted(look: Look, fill: QColor) -> Look:
    ink = fill.darker(230) if fill.lightness() > 70 else fill.lighter(260)
    tones = {"ink": ink, "body": fill.lighter(118), "accent": fill.darker(118)}
    colours = look.colours | {role: Colour(tone.name()) for role, tone in tones.items()}
    core = Colour(fill.darker(105).name())
    return replace(look, fill=Colour(fill.name()), core=core, distant=None, colours=colours)


@cache
def theme_names() -> tuple[str, ...]:
    names = (path.stem for path in (shipped("resources") / "themes").glob("*.yaml"))
    return tuple(sorted(names, key=lambda name: (name != _DEFAULT, name)))


def load_theme(name: str = _DEFAULT, folder: Path | None = None) -> Theme:
    """A shipped theme, or a file in the map's folder."""
    if fold(name) in theme_names():
        return _shipped_theme(fold(name))
    folder = folder or (Path(name).parent if Path(name).is_absolute() else None)
    for path in (folder / name, folder / f"{name}.yaml") if folder else ():
        if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for a name that is too long.)
            return _house_theme(path.name, read_bytes(path, _LARGEST_FILE))
    raise InputError(f"There is no theme called {quoted(name)}.", suggestion(name, theme_names()))


def theme_or_default(name: str, folder: Path | None) -> tuple[Theme, str]:
    """Load a theme or, if that fails, the default one. Returns the reason for a failure too."""
    try:
        return load_theme(name, folder), ""
    except InputError as error:
        return load_theme(), str(error)


@cache
def _shipped_theme(name: str) -> Theme:
    path = shipped("resources") / "themes" / f"{name}.yaml"
    theme = _read(path.name, path.read_bytes())
    return theme if name == _DEFAULT else _completed(theme)


@lru_cache(maxsize=4)
def _house_theme(file_name: str, data: bytes) -> Theme:
    theme, roles = _read(file_name, data), [*load_theme().colours, *STANDS_IN_FOR]
    try:
        for role in (*theme.colours, *(role for look in theme.terrain.values() for role in look.colours)):
            choose(role, roles, "colour of a theme")
        for look in theme.terrain.values():
            if look.cover:
                choose(look.cover, cover_names(), "cover")
        return _completed(theme)
    except InputError as error:
        raise error.within(file_name) from None


def _completed(theme: Theme) -> Theme:
    base = load_theme(theme.extends)
    colours, terrain = base.colours | theme.colours, base.terrain | theme.terrain
    return replace(
        theme,
        colours=colours,
        tokens=theme.tokens or base.tokens,
        terrain=terrain,
        engraved=base.engraved if theme.engraved is None else theme.engraved,
        halo_width=base.halo_width if theme.halo_width is None else theme.halo_width,
    )


def _read(file_name: str, data: bytes) -> Theme:
    try:
        text = decode(data)
        refuse_if_newer(text, "fordwright_theme", _VERSION, "theme")
        return Reader({Colour: _read_colour}).record(parse_yaml(text), Theme, "theme")
    except InputError as error:
        raise error.within(file_name) from None


def _read_colour(node: Node, key: str) -> Colour:
    text = text_of(node, key)
    if not re.fullmatch(r"#([0-9a-fA-F]{2}){3,4}", text):
        raise InputError(f"{quoted(text)} is not a colour.", 'Write it in quotes, like "#b4d5d8".')
    return Colour(text)
