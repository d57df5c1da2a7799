"""What the planner draws over the map: routes, pins, and whatever is in the way."""

import math
import string
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, TypeAlias

import numpy as np
from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from fordwright.core.cache import LruCache
from fordwright.geometry.arrays import as_array
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box, Point
from fordwright.model.map import Map
from fordwright.network.graph.planner import LevelStop
from fordwright.network.graph.routes import NoRoute, Obstacle, Route
from fordwright.network.sites.records import REACH
from fordwright.play.groups import groups_on
from fordwright.render.boxes import Ints, as_boxes, inside, overlaps
from fordwright.render.map.routes import ROUTE_COLOURS, paint_runs
from fordwright.render.map.scene import Scene
from fordwright.render.qt_shapes import box_of, polygon_of
from fordwright.render.surface import Stamp, Surface
from fordwright.ui.canvas.placed_names import names_are_ready
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import bold_font

if TYPE_CHECKING:
    from fordwright.play.travel.forecast import Forecast

_Stroke: TypeAlias = tuple[tuple[Point, ...], str, bool]
"""A line, its colour, and whether it is faint."""

ALERT = QColor("#c0271b")
PIN_PIXELS = 10

_PIN_HEIGHT = 24
_PIN_LEANS = (-60, 60, -120, 120, 0, 180)
"""Degrees, the best first. A party's token stands upright, and may be on the same spot."""
_COST_OF_A_SYMBOL = 0.5
"""Beside that of covering as much of a name."""
_PAPER = QColor("#fffefb")
_ON_WATER = QColor("#14508c")
_NIGHT = QColor("#232a52")
_NIGHTS_APART = 40
"""Pixels."""
_STOPPED = "#6b6459"
_DASH_PIXELS = 6
_MOST_CAPTIONS = 4
_CAPTION_WIDTH = 230


def pins(map: Map, planner: Planner) -> dict[int, Point]:
    """Return each pin's point by its index among the stops, from 0. A party's token is its own pin."""
    if course := planner.last_course:
        ahead = planner.has_way_to_go and course.level == map.id and not course.heading
        return {max(len(planner.stops.goals), 1): course.points[-1].point} if ahead else {}
    stops = planner.stops
    spots = enumerate((None if planner.token else stops.start, *stops.goals))
    return {index: map.locate(it) for index, it in spots if it is not None and not isinstance(it, LevelStop)}


def _head_at(lean: int) -> QPointF:
    return QTransform().rotate(lean).map(QPointF(0, -_PIN_HEIGHT))


def _clearest_lean(scene: Scene, foot: Point, scale: float) -> int:
    """Choose the lean at which a pin's head covers least of the names and tokens round it."""
    zoom, spot = scene.zoom(scale), Box.around([foot])
    reach = spot.grown((_PIN_HEIGHT + PIN_PIXELS) / scale)
    heads = np.array([(head.x(), head.y()) for head in map(_head_at, _PIN_LEANS)]) / scale + foot
    boxes = np.hstack([heads - PIN_PIXELS / scale, heads + PIN_PIXELS / scale])
    names = as_boxes(box for name in scene.names_in(reach, zoom) for box in name.boxes)
    tokens = as_boxes(token.box(zoom) for token in scene.tokens_in(reach, zoom))
    return _PIN_LEANS[int((overlaps(boxes, names) + _COST_OF_A_SYMBOL * overlaps(boxes, tokens)).argmin())]


class RouteOverlay(QObject):
    def __init__(self, window: Window, planner: Planner) -> None:
        super().__init__(window)
        self._window = window
        self._planner = planner
        self._lines: list[_Stroke] | None = None
        self._by_water: list[tuple[Point, ...]] = []
        self._nights: LruCache[tuple[list[int], Floats]] = LruCache(1)
        self._spaced_nights: LruCache[Ints] = LruCache(1)
        self._comparing = False
        self._spot: Point | None = None
        self._leans: dict[Point, tuple[object, int]] = {}
        """For each pin, the scene and zoom for which its lean was chosen, and the lean."""
        self._planner.changed.connect(self._forget_lines)
        window.canvas.add_overlay(self._paint)

    def point_out(self, spot: Point | None) -> None:
        """Ring the crossing whose card is open."""
        self._spot = spot
        self._window.canvas.update()

    def compare(self, wanted: bool) -> None:
        """Whether to show the routes that were not chosen."""
        self._comparing = wanted
        self._forget_lines()

    def pin_head(self, foot: Point) -> QPointF:
        """Return where on the canvas the head of the pin at a point is."""
        return self._window.canvas.to_screen(foot) + _head_at(self._lean_at(foot)[1])

    def _lean_at(self, foot: Point) -> tuple[object, int]:
        """A pin keeps its lean until the map under it is drawn, as placing names would slow a zoom."""
        canvas, (chosen_for, lean) = self._window.canvas, self._leans.get(foot, (None, _PIN_LEANS[0]))
        scene, scale = canvas.view.scene, canvas.viewport.pixels_per_unit
        if (
            chosen_for != (scene.number, scale)
            and canvas.visible_box().holds(foot)
            and canvas.view.is_finished
            and names_are_ready(canvas)
        ):
            return (scene.number, scale), _clearest_lean(scene, foot, scale)
        return chosen_for, lean

    def _forget_lines(self) -> None:
        self._lines = None
        self._window.canvas.update()

    def _paint(self, painter: QPainter) -> None:
        canvas, answer = self._window.canvas, self._planner.answer
        self._paint_lines(painter)
        if self._spot and self._lines and not self._token_at(self._spot):
            painter.setBrush(Qt.BrushStyle.NoBrush)
            scale = canvas.viewport.pixels_per_unit
            radius = canvas.view.symbol_radius(scale) * scale + 7
            for colour, width in ((_PAPER, 5), (self._colour(), 2.5)):
                painter.setPen(QPen(colour, width))
                painter.drawEllipse(canvas.to_screen(self._spot), radius, radius)
        self._paint_nights(painter)
        if isinstance(answer, NoRoute) and answer.level == self._window.document.level:
            self._paint_obstacles(painter, answer.obstacles)
        feet = pins(self._window.document.map, self._planner)
        self._leans = {foot: self._lean_at(foot) for foot in feet.values()}
        for index, point in feet.items():
            letter = "" if self._planner.course else string.ascii_uppercase[index % 26]
            _paint_pin(painter, canvas.to_screen(point), letter, self._colour(), self._leans[point][1])

    def _paint_nights(self, painter: QPainter) -> None:
        """A numbered moon at each camp of the chosen route that is in view, and has room."""
        route, canvas = self._planner.route, self._window.canvas
        ahead = self._planner.forecasts.of(route)
        if route is None or ahead is None:
            return
        level, scale = self._window.document.level, canvas.viewport.pixels_per_unit
        numbers, points = self._nights.get((ahead, level), lambda: _nights_on(route, ahead, level))
        spaced = self._spaced_nights.get(
            (ahead, level, scale), lambda: _spaced(points, _NIGHTS_APART / scale)
        )
        shown = spaced[inside(points[spaced], canvas.visible_box())]
        font = painter.font().toString()
        stamps = [_night_stamp(numbers[index], font) for index in shown.tolist()]
        spots = (points[shown] - canvas.viewport.top_left) * scale
        Surface(painter).stamp(stamps, range(len(stamps)), spots)

    def _token_at(self, spot: Point) -> bool:
        document = self._window.document
        here = (group for group in groups_on(document.campaign) if group.level == document.level)
        return any(math.dist(group.at, spot) <= REACH for group in here)

    def _colour(self) -> QColor:
        return QColor(ROUTE_COLOURS[self._planner.objective])

    def _paint_lines(self, painter: QPainter) -> None:
        canvas = self._window.canvas
        if self._lines is None:
            self._lines = [stroke for stroke in self._strokes() if stroke[0][1:]]
            self._by_water = [line for line in self._planner.lines_by_water if len(set(line)) > 1]
        scale = canvas.viewport.pixels_per_unit
        painter.save()
        painter.translate(canvas.to_screen(Point(0, 0)))
        painter.scale(scale, scale)
        for index, (line, colour, faint) in enumerate(self._lines):
            runs = canvas.view.route_in_view(line)
            if faint:
                _paint_dashes(painter, runs, colour, index)
            else:
                paint_runs(painter, runs, scale, colour)
        for line in self._by_water:
            _paint_dots(painter, canvas.view.route_in_view(line))
        painter.restore()

    def _strokes(self) -> list[_Stroke]:
        """List the routes' lines to draw, with the chosen one last."""
        planner, answer = self._planner, self._planner.answer
        if isinstance(answer, NoRoute):
            return [(answer.approach, _STOPPED, False)] if answer.level == self._window.document.level else []
        routes = answer if answer and self._comparing else {}
        others = {
            line: ROUTE_COLOURS[by]
            for by, route in reversed(routes.items())
            for line in planner.lines_of(route)
        }
        if self._comparing:
            others = {route.points: _STOPPED for route in planner.alternatives or ()} | others
        chosen = planner.lines
        faint = [(line, colour, True) for line, colour in others.items() if line not in chosen]
        return [*faint, *((line, ROUTE_COLOURS[planner.objective], False) for line in chosen)]

    def _as_drawn(self, obstacle: Obstacle) -> tuple[Point, ...]:
        map, points = self._window.document.map, set(obstacle.line)
        rivers = (river for river in map.rivers if all(map.locate(each) in points for each in river.points))
        river = next(rivers, None) if obstacle.kind == "river" else None
        return self._window.canvas.view.curve_of(river) if river else obstacle.line

    def _paint_obstacles(self, painter: QPainter, obstacles: Sequence[Obstacle]) -> None:
        canvas = self._window.canvas
        glow = QColor(ALERT)
        glow.setAlpha(120)
        for obstacle in obstacles:
            pen = QPen(glow, 9, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
            painter.setPen(QPen(ALERT, 3, Qt.PenStyle.DotLine) if obstacle.kind == "gap" else pen)
            painter.drawPolyline(QPolygonF([canvas.to_screen(point) for point in self._as_drawn(obstacle)]))
        taken: list[QRectF] = []
        for obstacle in obstacles:
            spot = canvas.to_screen(obstacle.point)
            _paint_no_entry(painter, spot)
            if len(taken) < _MOST_CAPTIONS and canvas.rect().contains(spot.toPoint()):
                taken.append(_paint_caption(painter, spot, obstacle.reason, QRectF(canvas.rect()), taken))


def _paint_dashes(painter: QPainter, runs: Sequence[Floats], colour: str, turn: int) -> None:
    """Dash a route, offset so that routes which share a road show in each other's gaps."""
    polygons = [polygon_of(run) for run in runs]
    for ink, width in ((_PAPER, 5.0), (QColor(colour), 3.0)):
        pen = QPen(ink, width, c=Qt.PenCapStyle.FlatCap)
        pen.setCosmetic(True)
        pen.setDashPattern([_DASH_PIXELS / width, 2 * _DASH_PIXELS / width])
        pen.setDashOffset(turn * _DASH_PIXELS / width)
        painter.setPen(pen)
        for polygon in polygons:
            painter.drawPolyline(polygon)


def _paint_dots(painter: QPainter, runs: Sequence[Floats]) -> None:
    """Marks the parts of a route that are by boat."""
    for ink, width in ((_ON_WATER, 8.0), (_PAPER, 4.0)):
        pen = QPen(ink, width, c=Qt.PenCapStyle.RoundCap)
        pen.setCosmetic(True)
        pen.setDashPattern([0.01, 2 * _DASH_PIXELS / width - 0.01])
        painter.setPen(pen)
        for run in runs:
            painter.drawPolyline(polygon_of(run))


def _paint_pin(painter: QPainter, foot: QPointF, letter: str, colour: QColor, lean: int) -> None:
    reach = Box(0, 0, 0, 0).grown(_PIN_HEIGHT + PIN_PIXELS + 2)
    stamp = Stamp(
        ("pin", letter, colour.rgba(), lean, bold_font().key()),
        reach,
        partial(_draw_pin, letter, colour, lean),
    )
    Surface(painter).stamp_one(stamp, foot.x(), foot.y())


def _draw_pin(letter: str, colour: QColor, lean: int, painter: QPainter) -> None:
    foot, head = QPointF(), _head_at(lean)
    box = QRectF(head.x() - PIN_PIXELS, head.y() - PIN_PIXELS, 2 * PIN_PIXELS, 2 * PIN_PIXELS)
    outline = QPainterPath(foot)
    outline.arcTo(box, -25 - lean, 230)
    outline.closeSubpath()
    painter.setPen(QPen(_PAPER, 1.5))
    painter.setBrush(colour)
    painter.drawPath(outline)
    painter.setFont(bold_font())
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, letter or "•")


def _nights_on(route: Route, ahead: "Forecast", level: str) -> tuple[list[int], Floats]:
    """The number and the point of each that is spent on that level."""
    here = [it for it in route.stretches if it.level == level]
    spans = [(route.waypoints[it.start].hours, route.waypoints[it.end].hours) for it in here]
    nights = {
        number: night.point
        for number, night in enumerate(ahead.nights, 1)
        if any(start <= night.hours <= end for start, end in spans)
    }
    return list(nights), as_array(nights.values())


def _spaced(points: Floats, apart: float) -> Ints:
    """The indexes of those that are so far from the last one kept."""
    kept, last = [], [math.inf, math.inf]
    for index, point in enumerate(points.tolist()):
        if math.dist(point, last) >= apart:
            kept.append(index)
            last = point
    return np.array(kept, np.intp)


@lru_cache(maxsize=1024)
def _night_stamp(number: int, font_description: str) -> Stamp:
    text, font = f"☾{number}", QFont()
    font.fromString(font_description)
    metrics = QFontMetrics(font)
    box = QRectF(0, 0, metrics.horizontalAdvance(text) + 10, metrics.height() + 2)
    box.moveCenter(QPointF())

    def draw(painter: QPainter) -> None:
        painter.setFont(font)
        painter.setPen(QPen(_PAPER, 1.5))
        painter.setBrush(_NIGHT)
        painter.drawRoundedRect(box, 8, 8)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    return Stamp((text, font_description), box_of(box).grown(1), draw)


def _paint_no_entry(painter: QPainter, spot: QPointF) -> None:
    painter.setPen(QPen(_PAPER, 2))
    painter.setBrush(ALERT)
    painter.drawEllipse(spot, 11, 11)
    painter.fillRect(QRectF(spot.x() - 7, spot.y() - 2, 14, 4), _PAPER)


def _paint_caption(painter: QPainter, spot: QPointF, text: str, room: QRectF, taken: list[QRectF]) -> QRectF:
    """Paint a caption under the spot if it fits there, and clear of earlier captions."""
    wrapped = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignLeft
    box = painter.boundingRect(QRectF(0, 0, _CAPTION_WIDTH, 1000), wrapped, text).adjusted(-7, -4, 7, 4)
    box.moveLeft(max(4, min(spot.x() - box.width() / 2, room.right() - box.width() - 4)))
    below = spot.y() + 16 + box.height() < room.bottom()
    box.moveTop(spot.y() + 16 if below else spot.y() - 16 - box.height())
    while other := next((other for other in taken if other.intersects(box)), None):
        box.moveTop(other.bottom() + 4 if below else other.top() - box.height() - 4)
    painter.setPen(QPen(ALERT, 1.5))
    painter.setBrush(_PAPER)
    painter.drawRoundedRect(box, 5, 5)
    painter.drawText(box.adjusted(7, 4, 0, 0), wrapped, text)
    return box
