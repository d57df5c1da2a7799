"""Material Design icons, from the font that QtAwesome ships.

QtAwesome itself is not imported: it would slow the launch, and its icons keep their colour when the
palette changes.
"""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QGuiApplication,
    QIcon,
    QIconEngine,
    QPainter,
    QPalette,
    QPixmap,
    QPixmapCache,
)

_FILL = 0.9


@cache
def _font() -> tuple[str, dict[str, str]]:
    package = find_spec("qtawesome")
    if package is None or not package.submodule_search_locations:
        raise ModuleNotFoundError("QtAwesome is not installed")
    folder = Path(next(iter(package.submodule_search_locations))) / "fonts"
    font, codes = (
        next(folder.glob(f"materialdesignicons6-*.{suffix}")).read_bytes() for suffix in ("ttf", "json")
    )
    family = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFontFromData(font))[0]
    return family, json.loads(codes)


def paint_glyph(painter: QPainter, box: QRect, name: str, colour: QColor) -> None:
    family, codes = _font()
    font = QFont(family)
    font.setPixelSize(max(1, round(box.height() * _FILL)))
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    painter.save()
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, chr(int(codes[name], 16)))
    painter.restore()


@cache
def glyph_icon(name: str) -> QIcon:
    if name not in _font()[1]:
        raise KeyError(f"There is no icon called {name}")
    return QIcon(_Engine(name))


class _Engine(QIconEngine):
    """Takes its colour from the palette each time that it is drawn."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name

    def clone(self) -> QIconEngine:
        return _Engine(self._name)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        paint_glyph(painter, rect, self._name, _colour_for(mode))

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        colour, pixmap = _colour_for(mode), QPixmap()
        key = f"glyph {self._name} {size.width()} {size.height()} {colour.rgba()}"
        if not QPixmapCache.find(key, pixmap):
            pixmap = QPixmap(size)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                paint_glyph(painter, QRect(QPoint(), size), self._name, colour)
            QPixmapCache.insert(key, pixmap)
        return pixmap


def _colour_for(mode: QIcon.Mode) -> QColor:
    group = QPalette.ColorGroup.Disabled if mode == QIcon.Mode.Disabled else QPalette.ColorGroup.Active
    role = QPalette.ColorRole.HighlightedText if mode == QIcon.Mode.Selected else QPalette.ColorRole.Text
    return QGuiApplication.palette().color(group, role)
