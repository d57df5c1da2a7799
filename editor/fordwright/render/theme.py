"""Themes: the colours of a map and the look of each terrain, read from YAML."""

import re
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Annotated, NewType, TypeAlias

from PySide6.QtGui import QColor

from fordwright.model.terrain import CustomTerrain
from fordwright.reading.errors import InputError
from fordwright.reading.frozen import FrozenMap
from fordwright.reading.markers import Between, Folded
from fordwright.reading.records import Reader, text_of
from fordwright.reading.shipped import shipped
from fordwright.reading.tree import Node, parse_yaml
from fordwright.reading.words import fold, quoted, suggestion

Colour = NewType("Colour", str)
Palette: TypeAlias = FrozenMap[str, Colour]

_DEFAULT = "parchment"
_LARGEST_FILE = 1_000_000
_STANDS_IN_FOR = {"text": "ink", "glow": "halo", "rim": "ink"}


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

    def colour(self, role: str) -> QColor:
        return colour_in(self.colours, role)

    def look_of(self, terrain: str, custom: CustomTerrain | None) -> Look:
        look = self.terrain.get(custom.like if custom else terrain, self.terrain["plains"])
        if custom and custom.glyph:
            look = replace(look, cover=custom.glyph)
        if custom and custom.colour and (fill := as_colour(custom.colour)).isValid():
            return _tinted(look, fill)
        return look


def colour_in(palette: Palette, role: str) -> QColor:
    return as_colour(palette[role if role in palette else _STANDS_IN_FOR[role]])


@cache
def as_colour(text: str) -> QColor:
    """Shared, so copy it before changing it. Qt wants the opacity first, and CSS has it last."""
    return QColor(f"#{text[7:]}{text[1:7]}" if len(text) == 9 and text[0] == "#" else text)


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(colour.alpha() * opacity))


def _tinted(look: Look, fill: QColor) -> Look:
    ink = fill.darker(230) if fill.lightness() > 70 else fill.lighter(260)
    tones = {"ink": ink, "body": fill.lighter(118), "accent": fill.darker(118)}
    colours = look.colours | {role: Colour(tone.name()) for role, tone in tones.items()}
    core = Colour(fill.darker(105).name())
    return replace(look, fill=Colour(fill.name()), core=core, distant=None, colours=colours)


def theme_names() -> list[str]:
    names = (path.stem for path in (shipped("resources") / "themes").glob("*.yaml"))
    return sorted(names, key=lambda name: (name != _DEFAULT, name))


def load_theme(name: str = _DEFAULT, folder: Path | None = None) -> Theme:
    """A shipped theme, or a file in the map's folder."""
    if fold(name) in theme_names():
        return _shipped_theme(fold(name))
    for path in (folder / name, folder / f"{name}.yaml") if folder else ():
        try:
            if path.is_file() and path.stat().st_size < _LARGEST_FILE:
                return _completed(_read(path))
        except (OSError, ValueError):
            raise InputError(f"The theme {quoted(name)} can't be read.", "Save it as UTF-8 text.") from None
    raise InputError(f"There is no theme called {quoted(name)}.", suggestion(name, theme_names()))


def theme_or_default(name: str, folder: Path | None) -> tuple[Theme, str]:
    """With the reason, when it had to be the default."""
    try:
        return load_theme(name, folder), ""
    except InputError as error:
        return load_theme(), str(error)


@cache
def _shipped_theme(name: str) -> Theme:
    theme = _read(shipped("resources") / "themes" / f"{name}.yaml")
    return theme if name == _DEFAULT else _completed(theme)


def _completed(theme: Theme) -> Theme:
    base = load_theme(theme.extends)
    return replace(
        theme,
        colours=base.colours | theme.colours,
        tokens=theme.tokens or base.tokens,
        terrain=base.terrain | theme.terrain,
    )


def _read(path: Path) -> Theme:
    try:
        tree = parse_yaml(path.read_text(encoding="utf-8-sig"))
        return Reader({Colour: _read_colour}).record(tree, Theme, "theme")
    except InputError as error:
        raise error.within(path.name) from None


def _read_colour(node: Node, key: str) -> Colour:
    text = text_of(node, key)
    if not re.fullmatch(r"#([0-9a-fA-F]{2}){3,4}", text):
        raise InputError(f"{quoted(text)} is not a colour.", 'Write it in quotes, like "#b4d5d8".')
    return Colour(text)
