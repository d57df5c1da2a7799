"""A scale bar in the corner of the canvas."""

from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from fordwright.model.point_crawl import is_point_crawl
from fordwright.render.colours import faded
from fordwright.render.map.furniture import scale_bar_steps
from fordwright.render.map.layers import Layer
from fordwright.render.qt_shapes import pen_of
from fordwright.render.surface import Surface
from fordwright.render.text import Lettering
from fordwright.ui.canvas.canvas import Canvas

# In pixels.
_LONGEST = 150
_INSET = 14
_HEIGHT = 5


def paint_scale_bar(canvas: Canvas, painter: QPainter) -> None:
    if Layer.SCALE in canvas.view.hidden or is_point_crawl(canvas.view.scene.map):
        return
    scale, theme = canvas.view.scene.map.scale, canvas.view.scene.theme
    per_pixel = scale.amount / canvas.viewport.pixels_per_unit
    step, count = scale_bar_steps(_LONGEST * per_pixel, scale.amount)
    width, top = step / per_pixel, canvas.height() - _INSET - _HEIGHT
    caption = Lettering(str(replace(scale, amount=round(step * count, 9))), "plain", 14)
    ink, paper = theme.colour("text"), theme.colour("halo")
    painter.save()
    surface = Surface(painter)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(paper, 0.8))
    painter.drawRoundedRect(
        QRectF(_INSET - 7, top - 8, count * width + caption.width + 22, _HEIGHT + 16), 5, 5
    )
    painter.setPen(pen_of(ink, 1))
    for index in range(count):
        painter.setBrush(paper if index % 2 else ink)
        painter.drawRect(QRectF(_INSET + index * width + 0.5, top + 0.5, width, _HEIGHT))
    caption.paint(surface, _INSET + count * width + 8 + caption.width / 2, top + _HEIGHT / 2, ink)
    painter.restore()
