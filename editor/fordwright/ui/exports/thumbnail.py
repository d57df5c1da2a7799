"""A small picture of what an export will be, made off the UI thread."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from fordwright.core.words import counted
from fordwright.geometry.points import Box
from fordwright.render.drawing import Drawing
from fordwright.render.exports.booklet import Booklet
from fordwright.render.exports.crossings import writers
from fordwright.render.exports.crossings.choice import crossings_asked_for
from fordwright.render.exports.crossings.drawings import PlanDrawing
from fordwright.render.exports.files import tabletop_cell
from fordwright.render.exports.map_poster import map_poster
from fordwright.render.exports.options import CrossingRequest
from fordwright.render.exports.paper import FittedPage, paint_part
from fordwright.render.exports.poster import Poster
from fordwright.render.exports.subject import ExportSubject, Progress
from fordwright.render.png import size_of
from fordwright.render.qt_shapes import pen_of, rect_of
from fordwright.ui.exports.kinds import ExportKind

_LARGEST_IN_FULL_DETAIL = 10_000
"""In square map units. A larger map's thumbnail has the detail that suits its own size."""
_GAP_MM = 8


@dataclass(frozen=True)
class Thumbnail:
    image: QImage
    summary: str
    shows: Box | None = None
    """The part of the map that fills the image, when an area can be dragged out on it."""


def thumbnail_of(subject: ExportSubject, kind: ExportKind, room: QSize, progress: Progress) -> Thumbnail:
    if request := subject.options.crossing:
        return _crossing(subject, request, kind, room)
    if kind.family == "gazetteer":
        return _gazetteer(subject, room, progress)
    if kind.family == "poster":
        return _poster(subject, room)
    if kind.family == "page":
        page = FittedPage(subject)
        return _of_sheet(
            subject, page.sheet, room, f"One page, {'landscape' if page.landscape else 'upright'}"
        )
    if kind.family == "graph":
        return _of_sheet(subject, subject.sheet(subject.hex_px, "plain"), room, "The graph of this map")
    scale = tabletop_cell(subject) if kind.family == "tabletop" else subject.hex_px
    size_of(subject.area, scale)  # Refuse before any work.
    sheet = subject.sheet(scale, "none" if kind.family == "tabletop" else None)
    width, height = size_of(sheet.bounds, scale)
    return _of_sheet(subject, sheet, room, f"{width:,} × {height:,} pixels")


def _of_sheet(subject: ExportSubject, sheet: Drawing, room: QSize, summary: str) -> Thumbnail:
    shows = sheet.bounds
    if subject.area.width * subject.area.height > _LARGEST_IN_FULL_DETAIL:
        scale = min(room.width() / shows.width, room.height() / shows.height)
        sheet, summary = subject.sheet(scale, "none"), f"{summary}. The preview is only a sketch."
    return Thumbnail(_picture(sheet, shows, room), summary, shows)


def _picture(drawing: Drawing, shows: Box, room: QSize) -> QImage:
    image, scale = _blank(QSizeF(shows.width, shows.height), room)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_part(painter, drawing, shows, QRectF(0, 0, shows.width * scale, shows.height * scale))
    return image


def _poster(subject: ExportSubject, room: QSize) -> Thumbnail:
    poster, sheet = map_poster(subject, subject.options.poster_mm or 1)
    thumbnail = _of_sheet(subject, sheet, room, poster.summary.capitalize())
    _mark_sheets(thumbnail.image, poster, sheet.bounds)
    return thumbnail


def _mark_sheets(image: QImage, poster: Poster, shows: Box) -> None:
    scale = image.width() / shows.width
    with QPainter(image) as painter:
        painter.setTransform(QTransform(scale, 0, 0, scale, -shows.left * scale, -shows.top * scale))
        for colour, width in (("#ffffff", 3), ("#1f6486", 1)):
            painter.setPen(pen_of(QColor(colour), width / scale))
            painter.drawRects([rect_of(poster.part(sheet)) for sheet in poster.sheets])


def _crossing(subject: ExportSubject, request: CrossingRequest, kind: ExportKind, room: QSize) -> Thumbnail:
    crossings = crossings_asked_for(subject.map, subject.rules, request)
    drawing = writers.drawing_of(subject, crossings[0], request, kind.suffix)
    image, summary = _picture(drawing, drawing.bounds, room), "One page"
    if kind.suffix != ".pdf":
        width, height = size_of(drawing.bounds, writers.scale_of(drawing, request, kind.suffix))
        summary = f"{width:,} × {height:,} pixels"
    elif isinstance(drawing, PlanDrawing):
        poster = writers.plan_poster(subject, drawing)
        _mark_sheets(image, poster, drawing.bounds)
        summary = poster.summary.capitalize()
    if isinstance(drawing, PlanDrawing):
        summary = f"{drawing.layout.frame.columns} × {drawing.layout.frame.rows} squares. {summary}"
    if request.id is None:
        summary = f"{counted(len(crossings), 'crossing')}, of which this is the first. {summary}"
    return Thumbnail(image, summary)


def _gazetteer(subject: ExportSubject, room: QSize, progress: Progress) -> Thumbnail:
    """The map beside the first page of text."""
    booklet = Booklet(subject, progress)
    width, height = booklet.size.width(), booklet.size.height()
    image, scale = _blank(QSizeF(2 * width + _GAP_MM, height), room)
    first = subject.chapters[0]
    picture = _of_sheet(first, FittedPage(first).sheet, (booklet.size * scale).toSize(), "").image
    with QPainter(image) as painter:
        painter.drawImage(0, (image.height() - picture.height()) // 2, picture)
        painter.scale(scale, scale)
        painter.translate(width + _GAP_MM, 0)
        painter.fillRect(QRectF(0, 0, width, height), Qt.GlobalColor.white)
        booklet.paint_text_page(painter, 0)
    more = len(subject.chapters) - 1
    then = f", and then {counted(more, 'more level')}" if more else ""
    return Thumbnail(image, f"The map, and the first page of its key{then}")


def _blank(shape: QSizeF, room: QSize) -> tuple[QImage, float]:
    scale = min(room.width() / shape.width(), room.height() / shape.height())
    image = QImage(
        (shape * scale).toSize().expandedTo(QSize(1, 1)), QImage.Format.Format_ARGB32_Premultiplied
    )
    image.fill(Qt.GlobalColor.transparent)
    return image, scale
