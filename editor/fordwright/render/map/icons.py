"""The map's own symbols as icons, for palettes and tables."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from fordwright.model.features import UNSURVEYED
from fordwright.model.map import Map
from fordwright.render.glyphs import cover_names
from fordwright.render.map.crossing_glyphs import variant_of
from fordwright.render.map.line_styles import LineStyle
from fordwright.render.map.swatches import Sample, backed, line_sample, symbol_sample, terrain_sample
from fordwright.render.map.symbols import crossing_symbol, place_symbol
from fordwright.render.map.terrains import Terrain
from fordwright.render.pictures import ImageFile
from fordwright.render.surface import Surface
from fordwright.render.theme import Theme, theme_or_default
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.specs import SYMBOLS

_SIDES = (32, 96)


def glyph_names() -> list[str]:
    """What a custom terrain's `glyph` can be."""
    return cover_names()


def terrain_icon(name: str, map: Map | None = None, folder: Path | None = None) -> QIcon:
    shown, theme = map or Map(), _theme_of(map, folder)
    return _icon(terrain_sample(Terrain.named(name, shown, theme, folder), theme, shown.layout))


def place_icon(
    kind: str, map: Map | None = None, symbol: str | None = None, folder: Path | None = None
) -> QIcon:
    theme, picture = _theme_of(map, folder), ImageFile.find(symbol, folder) if symbol else None
    return _icon(backed(symbol_sample(place_symbol(kind, picture), theme, 2.4), theme))


def crossing_icon(
    kind: str,
    map: Map | None = None,
    traits: Mapping[str, object] | None = None,
    rules: Rulebook | None = None,
) -> QIcon:
    """Make the icon of a kind of crossing. For a house kind, pass the `rules`, or its symbol as the kind."""
    if rules and kind != UNSURVEYED:
        kind = rules.kind(kind).symbol
    glyph = variant_of(kind if kind in (*SYMBOLS, UNSURVEYED) else "generic", traits or {})
    theme = _theme_of(map)
    return _icon(backed(symbol_sample(crossing_symbol(glyph, traits or {}), theme), theme))


def river_icon(size: str = "river", kind: str = "water", map: Map | None = None) -> QIcon:
    return _line_icon(LineStyle("river", kind, size), _theme_of(map))


def road_icon(road_class: str, map: Map | None = None) -> QIcon:
    return _line_icon(LineStyle("road", road_class), _theme_of(map))


@lru_cache(maxsize=64)
def _line_icon(style: LineStyle, theme: Theme) -> QIcon:
    """The inspector asks again after each edit."""
    sample = line_sample(style, theme, 2) if style.family == "road" else line_sample(style, theme)
    return _icon(backed(sample, theme))


def _theme_of(shown: Map | None, folder: Path | None = None) -> Theme:
    return theme_or_default((shown or Map()).style.theme, folder)[0]


def _icon(sample: Sample) -> QIcon:
    icon = QIcon()
    for side in _SIDES:
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.scale(side, side)
            painter.translate(0.5, 0.5)
            sample(Surface(painter))
        icon.addPixmap(pixmap)
    return icon
