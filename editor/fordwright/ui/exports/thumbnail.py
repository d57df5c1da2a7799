"""A small picture of what an export will be, made off the UI thread."""

import itertools
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from fordwright.geometry.points import Box
from fordwright.render.exports.booklet import Booklet
from fordwright.render.exports.files import tabletop_cell
from fordwright.render.exports.paper import FittedPage, paint_part
from fordwright.render.exports.poster import Poster
from fordwright.render.exports.subject import ExportSubject, Progress
from fordwright.render.map.sheet import Sheet
from fordwright.render.png import size_of
from fordwright.render.surface import pen_of, rect_of
from fordwright.ui.exports.kinds import ExportKind

_LARGEST_IN_FULL_DETAIL = 10_000
"""In square map units. A larger map's proof has the detail that suits the proof's own size."""
_GAP_MM = 8


@dataclass(frozen=True)
class Thumbnail:
    image: QImage
    summary: str
    shows: Box | None = None
    """The part of the map that fills the image, when an area can be dragged out on it."""


def proof_of(subject: ExportSubject, kind: ExportKind, room: QSize, progress: Progress) -> Thumbnail:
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


def _of_sheet(
    subject: ExportSubject, sheet: Sheet, room: QSize, summary: str, shows: Box | None = None
) -> Thumbnail:
    shows = shows or sheet.bounds
    image, scale = _blank(QSizeF(shows.width, shows.height), room)
    if subject.area.width * subject.area.height > _LARGEST_IN_FULL_DETAIL:
        sheet, summary = subject.sheet(scale, "none"), f"{summary}. The preview is only a sketch."
    with QPainter(image) as painter:
        paint_part(painter, sheet, shows, QRectF(0, 0, shows.width * scale, shows.height * scale))
    return Thumbnail(image, summary, shows)


def _poster(subject: ExportSubject, room: QSize) -> Thumbnail:
    poster = Poster(subject, subject.options.poster_mm or 1)
    parts = [poster.part(*place) for place in itertools.product(range(poster.columns), range(poster.rows))]
    shows = parts[0].joined(parts[-1])
    summary = f"{poster.columns} sheets across and {poster.rows} down: {poster.count} in all"
    proof = _of_sheet(subject, poster.sheet, room, summary, shows)
    scale = proof.image.width() / shows.width
    with QPainter(proof.image) as painter:
        painter.setTransform(QTransform(scale, 0, 0, scale, -shows.left * scale, -shows.top * scale))
        painter.setPen(pen_of(QColor("#1f6486"), 1 / scale))
        painter.drawRects([rect_of(part) for part in parts])
    return proof


def _gazetteer(subject: ExportSubject, room: QSize, progress: Progress) -> Thumbnail:
    """The map beside the first page of text."""
    booklet = Booklet(subject, progress)
    width, height = booklet.size.width(), booklet.size.height()
    image, scale = _blank(QSizeF(2 * width + _GAP_MM, height), room)
    picture = _of_sheet(subject, FittedPage(subject).sheet, (booklet.size * scale).toSize(), "").image
    with QPainter(image) as painter:
        painter.drawImage(0, (image.height() - picture.height()) // 2, picture)
        painter.scale(scale, scale)
        painter.translate(width + _GAP_MM, 0)
        painter.fillRect(QRectF(0, 0, width, height), Qt.GlobalColor.white)
        booklet.paint_text_page(painter, 0)
    return Thumbnail(image, "The map, and the first page of its key")


def _blank(shape: QSizeF, room: QSize) -> tuple[QImage, float]:
    scale = min(room.width() / shape.width(), room.height() / shape.height())
    image = QImage(
        (shape * scale).toSize().expandedTo(QSize(1, 1)), QImage.Format.Format_ARGB32_Premultiplied
    )
    image.fill(Qt.GlobalColor.transparent)
    return image, scale
