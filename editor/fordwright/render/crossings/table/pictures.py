"""The plan and the elevation of a scene on a screen. Each keeps what it has drawn, to redraw little.

A picture's coordinates are feet. Both have the layout's x, and y runs down the screen.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from fordwright.geometry.points import Box
from fordwright.play.views.crossing_pieces import Piece
from fordwright.render.crossings.elevation import painting as elevation
from fordwright.render.crossings.elevation.frame import ElevationFrame, frame_of
from fordwright.render.crossings.elevation.options import ElevationOptions
from fordwright.render.crossings.plan import painting as plan
from fordwright.render.crossings.table import pieces
from fordwright.render.crossings.table.scene import CrossingScene
from fordwright.render.crossings.table.tags import (
    DANGER,
    HIGHLIGHT,
    NO_BRUSH,
    clear_spot,
    pen,
    tag,
    with_opacity,
)
from fordwright.render.qt_shapes import rect_of
from fordwright.render.theme import Theme
from fordwright.rules.dimensions import FEET_IN_BOARD_INCH

ViewName: TypeAlias = Literal["plan", "elevation"]

TABLE = QColor("#2b2a28")
"""The colour of the background round the sheet."""
_MOST_GROUND_PIXELS = 9e6
_MOST_NAMED = 24
"""In a larger crowd only the one who is picked has a name."""


@dataclass(frozen=True)
class TableOptions:
    theme: Theme
    grid: bool = True
    roofs: bool = True
    dimensions: bool = False


class CrossingPicture:
    name: ViewName

    def __init__(self) -> None:
        self.aspect = 2.0
        """The width of the screen over its height."""
        self._ground, self._whole = QImage(), QImage()
        self._ground_key: object = None
        self._whole_key: object = None
        self._drawn_with = QTransform()

    def box(self, scene: CrossingScene) -> Box:
        raise NotImplementedError

    def spot(self, scene: CrossingScene, piece: Piece) -> QPointF:
        """Return the middle of a piece in the picture."""
        raise NotImplementedError

    def paint(
        self,
        painter: QPainter,
        size: QSize,
        transform: QTransform,
        scene: CrossingScene,
        options: TableOptions,
        *,
        picked: object = None,
        hurried: bool = False,
    ) -> None:
        """Paint the scene.

        `transform` is from feet to pixels. When `hurried`, as in a zoom, the last picture is stretched.
        """
        ratio = painter.device().devicePixelRatioF()
        key = (self._depends_on(scene), options, scene.draft, QTransform(transform), QSize(size), ratio)
        if key != self._whole_key and not (hurried and self._whole_key):
            self._whole = self._drawn(size, ratio, transform, scene, options)
            self._whole_key, self._drawn_with = key, QTransform(transform)
        painter.save()
        if self._drawn_with != transform or hurried:
            painter.fillRect(0, 0, size.width(), size.height(), TABLE)
            painter.drawImage(transform.mapRect(rect_of(self.box(scene))), self._ground)
            painter.setTransform(self._drawn_with.inverted()[0] * transform, combine=True)
        painter.drawImage(0, 0, self._whole)
        painter.restore()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_over(painter, transform, scene, picked)

    def _drawn(
        self, size: QSize, ratio: float, transform: QTransform, scene: CrossingScene, options: TableOptions
    ) -> QImage:
        box = self.box(scene)
        scale = min(transform.m11() * ratio, (_MOST_GROUND_PIXELS / box.width / box.height) ** 0.5)
        if (key := (self._ground_of(scene), options.theme, round(scale, 4))) != self._ground_key:
            width, height = max(1, round(box.width * scale)), max(1, round(box.height * scale))
            self._ground, self._ground_key = QImage(width, height, QImage.Format.Format_RGB32), key
            self._ground.fill(options.theme.colour("paper"))
            with QPainter(self._ground) as painter:
                painter.scale(width / box.width, height / box.height)
                painter.translate(-box.left, -box.top)
                self._paint_ground(painter, scene, options.theme)
        image = QImage(size * ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        image.fill(TABLE)
        with QPainter(image) as painter:
            target = transform.mapRect(rect_of(box))
            if scale == transform.m11():
                painter.drawImage(target.topLeft().toPoint(), self._ground)
            else:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(target, self._ground)
            painter.setTransform(transform)
            self._paint_structure(painter, scene, options)
        return image

    def _ground_of(self, scene: CrossingScene) -> object:
        raise NotImplementedError

    def _depends_on(self, scene: CrossingScene) -> object:
        raise NotImplementedError

    def _paint_ground(self, painter: QPainter, scene: CrossingScene, theme: Theme) -> None:
        raise NotImplementedError

    def _paint_structure(self, painter: QPainter, scene: CrossingScene, options: TableOptions) -> None:
        raise NotImplementedError

    def _paint_over(
        self, painter: QPainter, transform: QTransform, scene: CrossingScene, picked: object
    ) -> None:
        """Paint what lies over the cached picture, in pixels."""
        raise NotImplementedError


class PlanPicture(CrossingPicture):
    name = "plan"

    def box(self, scene: CrossingScene) -> Box:
        return scene.layout.frame.reach

    def spot(self, scene: CrossingScene, piece: Piece) -> QPointF:
        return QPointF(piece.x, piece.y)

    def _ground_of(self, scene: CrossingScene) -> object:
        return scene.layout.landscape, scene.layout.frame

    def _depends_on(self, scene: CrossingScene) -> object:
        return scene.layout

    def _paint_ground(self, painter: QPainter, scene: CrossingScene, theme: Theme) -> None:
        painter.translate(-QPointF(*scene.layout.frame.origin))
        plan.paint_ground(painter, scene.layout, theme)

    def _paint_structure(self, painter: QPainter, scene: CrossingScene, options: TableOptions) -> None:
        painter.translate(-QPointF(*scene.layout.frame.origin))
        for paint in (plan.paint_below, plan.paint_above):
            paint(painter, scene.layout, options.theme, plan.PlanOptions(False, options.roofs, scene.draft))
        if options.grid:
            plan.paint_grid(painter, scene.layout, options.theme)

    def _paint_over(
        self, painter: QPainter, transform: QTransform, scene: CrossingScene, picked: object
    ) -> None:
        scale = transform.m11()
        if board := scene.board:
            inch, middle = FEET_IN_BOARD_INCH * scale, transform.map(QPointF())
            painter.setBrush(NO_BRUSH)
            for stroke in (pen(with_opacity("black", 0.45), 3), pen("white", 1.3, dashed=True)):
                painter.setPen(stroke)
                painter.drawEllipse(middle, board.hold_radius * inch, board.hold_radius * inch)
        for piece in sorted(scene.pieces, key=lambda piece: (not piece.under, piece.key == picked)):
            pieces.paint_token(painter, piece, transform.map(self.spot(scene, piece)), scale)
        if chosen := scene.piece(picked):
            at, radius = transform.map(self.spot(scene, chosen)), pieces.token_radius(chosen, scale) + 6
            painter.setBrush(NO_BRUSH)
            for ink, width in (("black", 3.5), ("white", 2)):
                painter.setPen(pen(ink, width))
                painter.drawEllipse(at, radius, radius)
            tag(painter, at - QPointF(0, radius + 13), chosen.name + ", below" * chosen.under)


class ElevationPicture(CrossingPicture):
    name = "elevation"

    def __init__(self) -> None:
        super().__init__()
        self._framed: tuple[object, ElevationFrame] | None = None

    def frame(self, scene: CrossingScene) -> ElevationFrame:
        key = (scene.framed_by, self.aspect, scene.sloped, scene.reach)
        if self._framed is None or self._framed[0] != key:
            self._framed = key, frame_of(scene.framed_by, self.aspect, sloped=scene.sloped, least=scene.reach)
        return self._framed[1]

    def box(self, scene: CrossingScene) -> Box:
        return self.frame(scene).box

    def spot(self, scene: CrossingScene, piece: Piece) -> QPointF:
        x, height = pieces.feet_of(piece, scene.layout, self.frame(scene))
        return QPointF(x, -height - pieces.height_of(piece) / 2)

    def _ground_of(self, scene: CrossingScene) -> object:
        return self.frame(scene)

    def _depends_on(self, scene: CrossingScene) -> object:
        return scene.layout, self.frame(scene), scene.rigging, scene.pieces, self._is_draft(scene)

    def _is_draft(self, scene: CrossingScene) -> bool:
        return scene.draft or (scene.dragged and scene.is_long)

    def _paint_ground(self, painter: QPainter, scene: CrossingScene, theme: Theme) -> None:
        elevation.paint_backdrop(painter, self.frame(scene), theme)

    def _paint_structure(self, painter: QPainter, scene: CrossingScene, options: TableOptions) -> None:
        frame = self.frame(scene)
        figures = tuple(
            filter(None, (pieces.figure_of(piece, scene.layout, frame) for piece in scene.pieces))
        )
        shown = ElevationOptions(options.dimensions, figures, scene.rigging, draft=self._is_draft(scene))
        elevation.paint_structure(painter, scene.layout, frame, options.theme, shown)

    def _paint_over(
        self, painter: QPainter, transform: QTransform, scene: CrossingScene, picked: object
    ) -> None:
        taken: list[QRectF] = []
        tags = []
        for piece in scene.pieces:
            if piece.key != picked and not (piece.labelled and len(scene.pieces) <= _MOST_NAMED):
                continue
            way = 1 if piece.posture == "clinging" or piece.under else -1
            edge = transform.map(self.spot(scene, piece) + QPointF(0, way * pieces.height_of(piece) / 2))
            if not 0 <= edge.x() <= painter.window().width():
                continue
            at = clear_spot(painter, edge + QPointF(0, way * 14), piece.name, taken, way)
            painter.setPen(pen(piece.colour, 1.5))
            painter.drawLine(edge, QPointF(edge.x(), at.y()))
            fill = DANGER if piece.doomed or piece.posture == "fallen" else "#e0202020"
            tags.append((at, piece.name, fill, HIGHLIGHT if piece.key == picked or piece.rings else "white"))
        for each in tags:
            tag(painter, *each)


def picture_named(name: ViewName) -> CrossingPicture:
    return PlanPicture() if name == "plan" else ElevationPicture()


def centred(centre: QPointF, scale: float, size: QSize) -> QTransform:
    """Return the transform from feet to pixels that puts a point in the middle of the screen."""
    left, top = size.width() / 2 - centre.x() * scale, size.height() / 2 - centre.y() * scale
    return QTransform(scale, 0, 0, scale, left, top)
