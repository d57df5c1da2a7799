"""A crossing's plan and elevation as drawings to export. Both are in feet."""

import math
from dataclasses import replace

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter

from fordwright.generate.crossing.frame import MOST_SQUARES, SQUARE_FT, PlanFrame, corners_of, turned_points
from fordwright.generate.crossing.layout import layout_of
from fordwright.generate.crossing.records import CrossingLayout
from fordwright.generate.crossing.walls import Wall, walls_of
from fordwright.geometry.arrays import as_points
from fordwright.geometry.points import Box, Point
from fordwright.model.features import Crossing
from fordwright.network.titles import heading_of
from fordwright.play.closeups.opening import subject_of
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.closeups.toll_bridge.setup import battle_of
from fordwright.play.views.crossing_pieces import Piece, has_side_view
from fordwright.render.crossings.elevation.figures import passers_by
from fordwright.render.crossings.elevation.frame import frame_of
from fordwright.render.crossings.elevation.options import ElevationOptions, Rigging
from fordwright.render.crossings.elevation.painting import paint_elevation
from fordwright.render.crossings.plan.painting import PlanOptions, paint_plan
from fordwright.render.crossings.shapes import points
from fordwright.render.crossings.table.pieces import BARRICADE, paint_token
from fordwright.render.crossings.table.scene import barricades_of, rigged
from fordwright.render.drawing import Drawing
from fordwright.render.exports.options import CrossingRequest
from fordwright.render.exports.subject import ExportSubject
from fordwright.render.map.layers import Layer
from fordwright.render.png import image_of
from fordwright.render.qt_shapes import path_of, rect_of
from fordwright.render.surface import Surface
from fordwright.render.text import Lettering
from fordwright.render.theme import Theme

_BOARD_MARGIN_IN = 12


def _close_up_of(subject: ExportSubject, crossing: Crossing) -> CloseUpSubject | None:
    """Return a crossing's close-up if it is a board or a side view, to be drawn as the window draws it."""
    style = subject.rules.kind(crossing.kind).close_up
    if style not in ("board", "side-view"):
        return None
    close_up = subject_of(subject.campaign, subject.rules, subject.map.id, crossing.id)
    if close_up and subject.options.players and subject.options.crossing:  # Too slow for a whole gazetteer.
        close_up = close_up.changed(close_up=subject.close_up_for_players(crossing.id))
    return close_up.keeping(battle=battle_of(close_up)) if close_up and style == "board" else close_up


def _as_it_stands(
    subject: ExportSubject, crossing: Crossing, request: CrossingRequest
) -> tuple[CrossingLayout, Rigging, tuple[Piece, ...]]:
    """Its layout, its ropes and anchors, and the barricades on its board."""
    close_up = _close_up_of(subject, crossing)
    if close_up is None:
        return _laid_out(subject, crossing, request), Rigging(), ()
    layout = _laid_out(subject, close_up.crossing, request)
    if has_side_view(close_up):
        return *rigged(layout, close_up), ()
    return layout, Rigging(), tuple(barricades_of(battle_of(close_up)))


def _laid_out(subject: ExportSubject, crossing: Crossing, request: CrossingRequest) -> CrossingLayout:
    map, rules, season = subject.map, subject.rules, subject.campaign.season
    layout = layout_of(map, rules, crossing, season, aligned=request.aligned, squares=request.squares)
    if request.view != "board":
        return layout
    inches = max(
        float(rules.number("N1.board_in")), layout.dimensions.length_ft / SQUARE_FT + _BOARD_MARGIN_IN
    )
    side = min(math.ceil(inches), MOST_SQUARES)
    middle = side * SQUARE_FT / 2
    return layout_of(map, rules, crossing, season, frame=PlanFrame(side, side, 0, Point(middle, middle)))


class PlanDrawing:
    """A plan to export. Unless it is bare, it has a caption of whole squares, so a grid still lines up."""

    def __init__(
        self, subject: ExportSubject, crossing: Crossing, request: CrossingRequest, *, bare: bool
    ) -> None:
        self.layout, _, self._barricades = _as_it_stands(subject, crossing, request)
        self.title = heading_of(subject.map, crossing)
        self._theme, self._bare = subject.theme, bare
        self._options = PlanOptions(grid=Layer.GRID not in subject.options.hidden, roofs=request.roofs)
        self._scale = "One square is an inch" if request.view == "board" else f"One square is {SQUARE_FT} ft"
        frame = self.layout.frame
        self._caption = Box(
            0, frame.sheet.bottom, frame.sheet.right, SQUARE_FT * (frame.rows + math.ceil(frame.columns / 30))
        )
        self.bounds = frame.sheet if bare else frame.sheet.joined(self._caption)

    def walls(self) -> tuple[Wall, ...]:
        """Return the plan's walls and barricades in squares, for a virtual tabletop."""
        ring = corners_of(BARRICADE)[[0, 1, 2, 3, 0]]
        outlines = (turned_points(ring, it.degrees) + points(it.x, it.y) for it in self._barricades)
        return walls_of(self.layout, (Wall("object", as_points(outline)) for outline in outlines))

    def paint(self, painter: QPainter, box: Box | None = None) -> None:
        paint_plan(painter, self.layout, self._theme, self._options)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(*self.layout.frame.origin)
        painter.rotate(self.layout.frame.turn)
        for piece in self._barricades:
            paint_token(painter, piece, QPointF(piece.x, piece.y), 1)
        painter.restore()
        if not self._bare:
            north = self.layout.frame.turn - self.layout.heading
            _paint_caption(painter, self._theme, self._caption, self.title, self._scale, north)


class ElevationDrawing:
    """An elevation to export, with dimension lines unless it is bare, and with any `caption` below."""

    def __init__(
        self,
        subject: ExportSubject,
        crossing: Crossing,
        *,
        bare: bool,
        caption: bool = False,
        aspect: float | None = None,
        scenery: bool = True,
    ) -> None:
        request = CrossingRequest(aligned=True, squares=None if scenery else (1, 1))
        self.layout, rigging, _ = _as_it_stands(subject, crossing, request)
        self.title = heading_of(subject.map, crossing)
        self._theme, self._map_title = subject.theme, subject.map.title
        frame = frame_of(self.layout, aspect, sloped=bool(subject.rules.trait(crossing, "sloped")))
        self._frame = frame if scenery else replace(frame, cover=(), plain=True)
        self._options = ElevationOptions(not bare, passers_by(self.layout), rigging)
        left, _, right, bottom = self.bounds = frame.box
        self._caption = Box(left, bottom, right, bottom + (right - left) / 28) if caption else None
        self.bounds = frame.box.joined(self._caption or frame.box)

    def paint(self, painter: QPainter, box: Box | None = None) -> None:
        painter.fillRect(rect_of(self.bounds.grown(self.bounds.width / 100)), self._theme.colour("paper"))
        paint_elevation(painter, self.layout, self._frame, self._theme, self._options)
        if self._caption:
            _paint_caption(painter, self._theme, self._caption, self.title, self._map_title, None)


def _paint_caption(
    painter: QPainter, theme: Theme, box: Box, title: str, note: str, north: float | None
) -> None:
    """`north` is in degrees clockwise from straight up."""
    surface, ink, size, y = (
        Surface(painter),
        theme.colour("caption"),
        min(box.height, box.width / 12),
        box.centre.y,
    )
    painter.fillRect(rect_of(box), theme.colour("paper"))
    left, right = box.left + size * 0.4, box.right - size * 0.4
    if north is not None:
        with surface.placed(right - size * 0.3, y, size * 0.38, north):
            painter.fillPath(path_of([points((0, -1), (0.5, 0.9), (0, 0.45), (-0.5, 0.9))]), ink)
        Lettering("N", "plain", size * 0.4).paint(surface, right - size * 0.85, y, ink)
        right -= size * 1.5
    name = _within(Lettering(" ".join(title.split()), "bold", size * 0.6), box.width * 0.55)
    name.paint(surface, left + name.width / 2, y, ink)
    if note.strip():
        aside = _within(Lettering(" ".join(note.split()), "italic", size * 0.42), box.width * 0.25)
        aside.paint(surface, right - aside.width / 2, y, ink)


def _within(lettering: Lettering, width: float) -> Lettering:
    return lettering._replace(size=lettering.size * min(1, width / (lettering.width or 1)))


class Rasterised:
    """A drawing painted once as pixels. A plan's many small shapes would make a PDF slow to print."""

    def __init__(self, drawing: Drawing, scale: float) -> None:
        self.bounds, self._scale, self._image = drawing.bounds, scale, image_of(drawing, scale)

    def paint(self, painter: QPainter, box: Box | None = None) -> None:
        box, scale = box or self.bounds, self._scale
        left, top = (box.left - self.bounds.left) * scale, (box.top - self.bounds.top) * scale
        pixels = QRect(round(left), round(top), round(box.width * scale), round(box.height * scale))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(rect_of(box)), self._image.copy(pixels & self._image.rect()))
