"""A map as a poster. Its title and legend are drawn smaller if that saves paper."""

from PySide6.QtGui import QPainter

from fordwright.geometry.points import Box
from fordwright.render.drawing import Drawing
from fordwright.render.exports.paper import DETAIL_PER_MM
from fordwright.render.exports.poster import Poster, sheets_needed
from fordwright.render.exports.subject import ExportSubject
from fordwright.render.map.furniture import Furniture
from fordwright.render.map.legend import LegendEntry, legend_of
from fordwright.render.map.sheet import Sheet
from fordwright.render.surface import Surface

_SMALLEST_UNIT_MM = 13
"""Of the furniture. The legend's lettering is then 3 mm high."""
_STEP = 0.9


class _Furnished:
    def __init__(self, sheet: Sheet, legend: list[LegendEntry], shrink: float) -> None:
        self._sheet = sheet
        self._furniture = Furniture(sheet.scene, sheet.bounds, legend, 0.87 * sheet.zoom.text, shrink)
        self.bounds, self.unit = self._furniture.bounds, self._furniture.unit

    def paint(self, painter: QPainter, box: Box | None = None) -> None:
        self._sheet.paint(painter, box or self.bounds)
        painter.save()
        self._furniture.paint(Surface(painter), box or self.bounds)
        painter.restore()


def map_poster(subject: ExportSubject, mm_per_unit: float) -> tuple[Poster, Drawing]:
    paper = subject.options.paper

    def poster(bounds: Box) -> Poster:
        return Poster(
            bounds, mm_per_unit, paper, subject.map.title, f"{subject.map.scale} is {mm_per_unit:g} mm"
        )

    poster(subject.area)  # Refuse before any work.
    sheet = subject.sheet(mm_per_unit * DETAIL_PER_MM, "plain")
    if subject.options.bare:
        return poster(sheet.bounds), sheet
    marks = sheet.scene.layouts.at(sheet.zoom, subject.options.area).marks.all
    legend = legend_of(sheet.scene, sheet.area, marks)
    sizes = [_Furnished(sheet, legend, 1)]
    while sizes[-1].unit * _STEP * mm_per_unit >= _SMALLEST_UNIT_MM:
        sizes.append(_Furnished(sheet, legend, _STEP ** len(sizes)))
    best = min(sizes, key=lambda size: sheets_needed(size.bounds, mm_per_unit, paper).total)
    return poster(best.bounds), best
