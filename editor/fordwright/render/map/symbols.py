"""The symbols of places, crossings and parties, each about its own origin."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QTransform

from fordwright.geometry.points import Box
from fordwright.model.features import PLACE_KINDS
from fordwright.render.boxes import shifted
from fordwright.render.colours import Colour, Palette, colour_in
from fordwright.render.glyphs import GLYPH_UNIT, glyph_set
from fordwright.render.map.crossing_glyphs import carries_the_way
from fordwright.render.pictures import ImageFile
from fordwright.render.qt_shapes import pen_of, rect_of
from fordwright.render.surface import Stamp, Surface
from fordwright.render.text import Lettering
from fordwright.rules.damage import damage_of

_BADGE_SPACING = 16
_CROSSING_REACH = 25
_CASTLE_REACH, _CASTLE_SIZE = 31, 0.55
_PICTURE_SIDE = 46


class Symbol(NamedTuple):
    """Everything that decides how a symbol looks, so equal symbols are drawn alike."""

    glyph: str
    crossing: bool = False
    degrees: float = 0
    damage: str = ""
    destroyed: bool = False
    badges: tuple[str, ...] = ()
    faint: bool = False
    drawn_as_line: bool = False
    """A long causeway is its own symbol, so only its damage and badges are added."""
    colour: Colour | None = None
    key: str = ""
    """Its number in a gazetteer."""
    picture: ImageFile | None = None
    """The GM's own, in place of the glyph."""
    castles: tuple[int, ...] = ()
    """For each castle of a crossing, the rough bearing of its end, in degrees."""

    @property
    def box(self) -> Box:
        """What a name must keep clear of, in map units at full size."""
        return _measured(self)

    def measure(self) -> Box:
        if self.crossing:
            turn = math.radians(self.degrees)
            across, down = abs(math.cos(turn)), abs(math.sin(turn))
            x, y = max(_CROSSING_REACH * across + 7 * down, 14), max(_CROSSING_REACH * down + 7 * across, 14)
            box = Box(-x, -y, x, y)
            for spot in self._castle_spots():
                box = box.joined(shifted(glyph_set("places")["castle"].box, *spot, _CASTLE_SIZE))
        else:
            box = self._body()
        for x, y in self._badge_spots():
            box = box.joined(Box(x, y, x, y).grown(8))
        if self.key:
            box = box.joined(self._key_box())
        return Box(*(edge * GLYPH_UNIT for edge in box))

    def _body(self) -> Box:
        """Return the box of any symbol but a crossing, in glyph units."""
        if self.picture:
            size = self.picture.image.size()
            scale = _PICTURE_SIDE / 2 / max(size.width(), size.height())
            return shifted(Box(-size.width(), -size.height(), size.width(), size.height()), 0, 0, scale)
        box = glyph_set("places")[self.glyph].box
        if self.glyph == "party":
            head = QTransform().rotate(self.degrees).map(QPointF(0, box.top + box.right))
            return shifted(Box(0, 0, 0, 0).grown(box.right), head.x(), head.y()).joined(Box(0, 0, 0, 0))
        return box

    def turned(self, degrees: float) -> "Symbol":
        """Turn a crossing's symbol, which is the same either way round. Other symbols stay upright."""
        return self._replace(degrees=(round(degrees) + 90) % 180 - 90) if self.crossing else self

    def stamp(self, palette: Palette, size: float) -> Stamp:
        def draw(painter: QPainter) -> None:
            painter.scale(size * GLYPH_UNIT, size * GLYPH_UNIT)
            self._draw(painter, palette | {"body": self.colour} if self.colour else palette)

        return Stamp((self, palette, size), shifted(self.box.grown(0.16), 0, 0, size), draw)

    def _draw(self, painter: QPainter, palette: Palette) -> None:
        painter.save()
        if self.faint:
            painter.setOpacity(0.62)
        if self.crossing:
            self._draw_crossing(painter, palette)
        elif self.picture:
            rect = rect_of(self._body())
            pixels = max(
                rect.width() * painter.deviceTransform().m11(), 0 if Surface(painter).is_raster else 256
            )
            painter.drawImage(rect, self.picture.image_about(pixels))
        else:
            painter.rotate(self.degrees)
            glyph_set("places")[self.glyph].draw_haloed(painter, palette)
        painter.restore()
        for badge, (x, y) in zip(self.badges, self._badge_spots(), strict=True):
            painter.save()
            painter.translate(x, y)
            glyph_set("crossings")[f"badge-{badge}"].draw_haloed(painter, palette)
            painter.restore()
        if self.key:
            box, ink = self._key_box(), colour_in(palette, "black")
            painter.setPen(pen_of(ink, 1.4))
            painter.setBrush(colour_in(palette, "white"))
            painter.drawRoundedRect(rect_of(box), box.height / 2, box.height / 2)
            Lettering(self.key, "bold", 18).paint(Surface(painter), box.centre.x, box.centre.y - 0.8, ink)

    def _key_box(self) -> Box:
        """Return the box of the symbol's key number, which is across from its badges."""
        x, y = self._corner()
        half = 6 + 4.5 * len(self.key)
        return shifted(Box(-half, -10.5, half, 10.5), -x - half + 8, -y if self.crossing else y)

    def _draw_crossing(self, painter: QPainter, palette: Palette) -> None:
        glyphs, name = glyph_set("crossings"), self.glyph
        if self.destroyed and "bridge" in name:
            name, palette = "fallen", palette | {"body": palette["stone" if "stone" in name else "wood"]}
        elif self.destroyed:
            painter.setOpacity(0.45)
        if name in glyphs:
            painter.save()
            painter.rotate(self.degrees)
            if not self.drawn_as_line:
                glyphs[name].draw_haloed(painter, palette)
            if self.damage and carries_the_way(name):
                glyphs[self.damage].draw(painter, palette)
            painter.restore()
        if upright := glyphs.get(f"{name}-upright"):
            upright.draw_haloed(painter, palette)

        for spot in self._castle_spots():
            painter.save()
            painter.setOpacity(1)
            painter.translate(*spot)
            painter.scale(_CASTLE_SIZE, _CASTLE_SIZE)
            glyph_set("places")["castle"].draw_haloed(painter, palette)
            painter.restore()

    def _castle_spots(self) -> list[tuple[float, float]]:
        """Just past the ends of the symbol as it is turned, the furthest up the page first."""
        turn, spots = math.radians(self.degrees), []
        for bearing in self.castles:
            reach = math.copysign(_CASTLE_REACH, math.cos(math.radians(bearing) - turn))
            spots.append((reach * math.cos(turn), reach * math.sin(turn)))
        return sorted(spots, key=lambda spot: spot[1])

    def _badge_spots(self) -> list[tuple[float, float]]:
        x, y = self._corner()
        return [(x + _BADGE_SPACING * index, y) for index in range(len(self.badges))]

    def _corner(self) -> tuple[float, float]:
        """Return a spot above and to the right, where neither the way nor the water runs."""
        if self.crossing:
            turn = math.radians((self.degrees + 45) % 90 - 90)
            return 29 * math.cos(turn), 29 * math.sin(turn)
        box = self._body()
        return box.right, box.top + 6


_measured = lru_cache(maxsize=4096)(Symbol.measure)


def place_symbol(kind: str, picture: ImageFile | None = None) -> Symbol:
    return Symbol(kind if picture or kind in PLACE_KINDS else "landmark", picture=picture)


def crossing_symbol(glyph: str, traits: Mapping[str, object], *, destroyed: bool = False) -> Symbol:
    damage = "" if destroyed else damage_of(traits)
    badge = "destroyed" if destroyed else damage
    return Symbol(glyph, crossing=True, damage=damage, destroyed=destroyed, badges=(badge,) if badge else ())
