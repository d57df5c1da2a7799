"""Crossings painted whole into images."""

from PySide6.QtGui import QImage, QPainter

from fordwright.generate.crossing.frame import SQUARE_FT
from fordwright.generate.crossing.records import CrossingLayout
from fordwright.render.crossings.elevation.frame import ElevationFrame
from fordwright.render.crossings.elevation.options import ElevationOptions
from fordwright.render.crossings.elevation.painting import paint_elevation
from fordwright.render.crossings.plan.painting import paint_plan
from fordwright.render.crossings.plan.stamps import PlanOptions
from fordwright.render.theme import Theme


def elevation_image(
    layout: CrossingLayout, frame: ElevationFrame, theme: Theme, width: int, options: ElevationOptions
) -> QImage:
    """The width is in pixels, and the height follows from the frame."""
    scale = width / frame.box.width
    image = QImage(width, max(1, int(frame.box.height * scale)), QImage.Format.Format_RGB32)
    image.fill(theme.colour("paper"))
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        painter.translate(-frame.box.left, -frame.box.top)
        paint_elevation(painter, layout, frame, theme, options)
    return image


def plan_image(layout: CrossingLayout, theme: Theme, square_px: int, options: PlanOptions) -> QImage:
    width, height = layout.frame.columns * square_px, layout.frame.rows * square_px
    image = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(square_px / SQUARE_FT, square_px / SQUARE_FT)
        paint_plan(painter, layout, theme, options)
    return image
