"""The map's background picture, stretched and turned into place."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPainterPath, QTransform

from fordwright.model.background import Background
from fordwright.render.clips import clipped
from fordwright.render.pictures import ImageFile
from fordwright.render.surface import Surface


def paint_background(
    surface: Surface, background: Background, picture: ImageFile, known: QPainterPath | None
) -> None:
    """Paint the background picture.

    `known` is what players have seen, in map units. Nothing beyond it is drawn, or embedded in a file.
    """
    image = picture.image_about(background.size.x * surface.device_scale)
    top, left = background.edges
    to_map = QTransform.fromScale(1 / image.width(), 1 / image.height()) * QTransform(
        *top, *left, *background.top_left
    )
    if known is not None and not surface.is_raster:
        image, known = _cut_to(image, to_map.inverted()[0].map(known)), None
    with clipped(surface.painter, *([] if known is None else [known])), surface.placed(0, 0) as painter:
        painter.setOpacity(1 if background.as_map else background.opacity)
        painter.setTransform(to_map, combine=True)
        painter.drawImage(QRectF(image.rect()), image)


def _cut_to(image: QImage, shape: QPainterPath) -> QImage:
    """An SVG or a PDF holds the whole of a clipped image, and anyone could take it out."""
    cut = QImage(image.size(), QImage.Format.Format_ARGB32_Premultiplied)
    cut.fill(Qt.GlobalColor.transparent)
    with QPainter(cut) as painter:
        painter.fillPath(shape, QBrush(image))
    return cut
