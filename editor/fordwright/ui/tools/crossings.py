"""The palette of crossings: sets or rolls a site, spans a river, or draws a causeway or a ferry's course."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from fordwright.model.features import Crossing
from fordwright.model.map import Ref
from fordwright.network.sites.records import Placement
from fordwright.render.map.icons import crossing_icon
from fordwright.render.map.layers import Layer
from fordwright.rules.specs import KindSpec
from fordwright.ui.canvas import marks
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.shell.appearance import icon
from fordwright.ui.shell.window import Window
from fordwright.ui.sites.setting import Surveyor
from fordwright.ui.tools.base import refusals
from fordwright.ui.tools.drawing import DrawingTool
from fordwright.ui.tools.hit_testing import HitTester
from fordwright.ui.tools.options import Palette, ToolOption, option_row


class CrossingTool(DrawingTool):
    id, title, icon, shortcut, order = "crossing", "Crossing", "bridge", "C", 14
    layer, line_type = Layer.CROSSINGS, Crossing

    def __init__(self, window: Window, finder: HitTester, surveyor: Surveyor) -> None:
        super().__init__(window, finder)
        self._kind_id: str | None = None
        self._target: Placement | None = None
        self._surveyor = surveyor

    @property
    def kind(self) -> KindSpec | None:
        """The chosen kind of crossing, or None to roll for what is there."""
        return self.document.rules.kinds.get(self._kind_id or "")

    def hint(self) -> str:
        if self.under_way:
            return self.progress_hint()
        if self.kind is None:
            return "Click a site to roll what is there, or choose a kind of crossing above to set it."
        how = {
            "point": "click a site or a river to put one there.",
            "line": "drag from one end of it to the other, or click a site.",
        }.get(self.kind.shape, "click a site or a river, or drag from one end of it to the other.")
        return f"{self.kind.label}: {how}"

    def options(self) -> QWidget:
        palette = Palette(self.window, self._kind_options, lambda: self.kind and self.kind.id)
        palette.chosen.connect(self._use_kind)
        return option_row(palette)

    def new_line(self) -> Crossing:
        kind = self._kind_id or ""
        return Crossing(self.map.fresh_id(kind), "", kind=kind)

    def press(self, pointer: Pointer) -> None:
        if self._draws_lines():
            super().press(pointer)
        elif not self.refused_as_hidden():
            self.click(pointer)

    def move(self, pointer: Pointer) -> None:
        if self._draws_lines():
            super().move(pointer)
        self._target = None if self.under_way else self._placement(pointer)

    def click(self, pointer: Pointer) -> None:
        target, kind = self._placement(pointer), self.kind
        if self.under_way or self._starts_a_line(target):
            super().click(pointer)
            return
        with refusals(self.window):
            if there := self._crossing_under(pointer, target):
                self._replace(there, kind)
            elif kind is None and target.site:
                self._surveyor.roll([target.site])
            elif kind is None:
                self.refuse("There is no site here to roll. A site appears where a road crosses a river.")
            elif target.on == "nothing":
                self.refuse(f"{kind.label}: there is no river or way here for it to sit on. Click on one.")
            else:
                self._surveyor.place(target, kind.id)

    def leave(self) -> None:
        self._target = None
        super().leave()

    def paint(self, painter: QPainter) -> None:
        target = self._target
        if target is None or self._starts_a_line(target):
            super().paint(painter)
        elif target.site or (self.kind and target.on != "nothing"):
            spot, radius = (
                self.canvas.to_screen(target.point),
                self.finder.symbol_radius * self.canvas.viewport.pixels_per_unit,
            )
            marks.ring(painter, spot, max(8, radius + 1))

    def _draws_lines(self) -> bool:
        return self.kind is not None and self.kind.shape != "point"

    def _starts_a_line(self, target: Placement) -> bool:
        """A click on a site always sets it. A causeway anywhere else is drawn from end to end."""
        if self.kind is None or self.kind.shape == "point" or target.site:
            return False
        return self.kind.shape == "line" or target.on != "river"

    def _placement(self, pointer: Pointer) -> Placement:
        """Find where a click puts a crossing. A site's symbol counts, as from far out it is the wider."""
        site = self.finder.site_at(pointer)
        return self.finder.survey.placement_at(site.point if site else pointer.point)

    def _crossing_under(self, pointer: Pointer, target: Placement) -> Crossing | None:
        """Find the crossing under the pointer. With Shift there is none, so a site can be given a second."""
        under = self.finder.thing_at(pointer)
        if pointer.shift:
            return None
        if isinstance(under, Crossing):
            return under
        return (
            self.map.find(Crossing, target.site.crossings[0])
            if target.site and target.site.crossings
            else None
        )

    def _replace(self, crossing: Crossing, kind: KindSpec | None) -> None:
        if kind is None or kind.id == crossing.kind:
            self.document.select([Ref.to(crossing)])
            what = self.document.rules.describe(crossing)
            self.refuse(
                f"This is set already ({what}). Choose another kind to change it, or delete it to roll again."
            )
        else:
            self._surveyor.change_kind(crossing, kind.id)

    def _use_kind(self, kind_id: str | None) -> None:
        self.cancel()
        self._kind_id = kind_id

    def _kind_options(self) -> list[ToolOption]:
        roll = ToolOption(
            None, "Roll it", icon("dice-d20-outline"), "Rolls on the table for the site's way and river (G2)."
        )
        kinds = self.document.rules.kinds.values()
        return [
            roll,
            *(
                ToolOption(kind.id, kind.label, crossing_icon(kind.symbol, self.map), kind.help, kind.pack)
                for kind in kinds
            ),
        ]
