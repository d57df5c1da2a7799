"""The tool that lays a picture behind the map, and fits it to the grid or the scale by clicks on it."""

from dataclasses import replace
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QPointF
from PySide6.QtGui import QImageIOHandler, QImageReader, QPainter
from PySide6.QtWidgets import QWidget

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_COORDINATE
from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Box, Point
from fordwright.model.background import Background
from fordwright.model.edits.extent import margins_to_reach, relaid, resized
from fordwright.model.edits.tracing import (
    TRUE_SHAPE,
    diagonal_hex,
    fitted_to_hexes,
    fitted_to_scale,
    is_clearly,
    laid_over,
    layout_shown,
    shifted,
    stretch_between,
    unstretched,
)
from fordwright.render.map.layers import Layer
from fordwright.ui.canvas import marks
from fordwright.ui.canvas.reshaping import reshape
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.map_setup.picture_controls import PictureControls
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.window import Window
from fordwright.ui.tools.base import DRAG_PIXELS, EditingTool, pixels_between, refusals
from fordwright.ui.tools.hit_testing import HitTester
from fordwright.ui.tools.naming import NameBox
from fordwright.ui.widgets.fields import read_number
from fordwright.ui.widgets.grid_layouts import LAYOUT_TITLES
from fordwright.ui.widgets.pictures import choose_picture
from fordwright.ui.widgets.position_fields import read_hex_number

_NO_PICTURE = "There is no picture yet. Choose one with the button above the map."
_WHOLE = Box(0, 0, 1, 1)
_PROMPTS = {
    "grid": (
        "Click the very middle of the picture's top left hex. Zoom in to be exact.",
        "Now click the middle of its bottom right hex, or any that is far from the first.",
    ),
    "scale": (
        "Click one end of the picture's scale bar, or of any distance that you know.",
        "Now click its other end.",
    ),
}


class TraceTool(EditingTool):
    id, title, icon, shortcut, order = "picture", "Picture", "image-outline", "", 71
    on_strip = False
    layer = Layer.BACKGROUND

    def __init__(self, window: Window, finder: HitTester) -> None:
        super().__init__(window, finder)
        self.box = NameBox(self.canvas)
        self._fitting: Literal["grid", "scale"] | None = None
        self._shares: list[Point] = []
        self._cells: list[Hex] = []
        self._grip: Pointer | None = None
        self._hidden_before: frozenset[Layer] = frozenset()
        self.document.settled.connect(self._stop_if_gone)

    def start(self) -> None:
        self.window.tools.choose(self.id)
        if self.map.background is None:
            self.choose_picture()

    def hint(self) -> str:
        if self.map.background is None:
            return _NO_PICTURE
        if self.box.asking:
            what = (
                "that hex's number"
                if self._fitting == "grid"
                else f"how far that is in {self.map.scale.unit}"
            )
            return f"Type {what}, and press Enter."
        if len(self._cells) == 2:
            number = self.map.style.hex_number(diagonal_hex(*self._cells))
            return f"Last, click the middle of its hex {number}, one column and one row from the first."
        if self._fitting:
            return _PROMPTS[self._fitting][min(1, self._marks_made())]
        return "Drag to move the picture. When it fits, take another tool and draw over it."

    def options(self) -> QWidget:
        return PictureControls(self)

    def fit_to(self, target: Literal["grid", "scale"] | None) -> None:
        """Start or stop fitting.

        The picture shows alone meanwhile, or our hex numbers would pass for its own.
        """
        self.box.dismiss()
        view = self.canvas.view
        if target and not self._fitting:
            self._hidden_before, view.hidden = view.hidden, frozenset(Layer) - {Layer.BACKGROUND}
        elif self._fitting and not target:
            view.hidden = self._hidden_before
        self._fitting, self._shares, self._cells = target, [], []
        self.canvas.setFocus()
        self.canvas.after_tool()

    def change(self, label: str, background: Background | None, merge: str | None = None) -> None:
        self.document.edit(label, replace(self.map, background=background), merge)

    def _stop_if_gone(self) -> None:
        if self._fitting and self.map.background is None:
            self.fit_to(None)

    def choose_picture(self) -> None:
        if picture := choose_picture(self.window, "Choose a picture to trace", self.document.folder):
            self.change("Add picture", laid_over(picture.path, picture.pixels, self.map.bounds()))
            self.canvas.fit()
            self.fit_to("grid" if self.map.grid else "scale")

    def press(self, pointer: Pointer) -> None:
        background = self.map.background
        self.box.finish()
        if background is None:
            self.refuse(_NO_PICTURE)
        elif not _WHOLE.holds(share := background.share_of(pointer.point)):
            self.refuse("That is off the picture.")
        elif self._fitting:
            self._shares[self._marks_made() :] = [share]
            self._ask(pointer.point)
        elif not self.refused_as_hidden():
            self._grip = pointer

    def double_click(self, pointer: Pointer) -> None:
        if self.box.asking:
            self.box.setFocus()

    def move(self, pointer: Pointer) -> None:
        grip, background = self._grip, self.map.background
        if grip and background and (self.document.previewing or pixels_between(grip, pointer) >= DRAG_PIXELS):
            dragged = shifted(background, background.share_of(grip.point), pointer.point)
            self.document.preview(replace(self.map, background=dragged))

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        if self._grip:
            self._grip = None
            self.document.edit("Move picture", self.document.map)

    def undo(self) -> bool:
        begun = bool(self._shares)
        if begun:
            self.fit_to(self._fitting)
        return begun

    def cancel(self) -> bool:
        busy, self._grip = bool(self._fitting or self._grip), None
        self.document.cancel_preview()
        self.fit_to(None)
        return busy

    def paint(self, painter: QPainter) -> None:
        if background := self.document.map.background:
            outline = [*background.corners, background.top_left]
            marks.thread(painter, self.canvas, outline, faint=True)
            for share in self._shares:
                spot = self.canvas.to_screen(background.spot_of(share))
                marks.ring(painter, spot, 10)
                marks.plus(painter, spot)
        if self._fitting:
            # It keeps away from the corner that is to be clicked.
            top_left = self._fitting == "grid" and self._marks_made() != 1
            marks.tag(painter, QPointF(0, self.canvas.height() - 30 if top_left else 42), self.hint())

    def _marks_made(self) -> int:
        """A mark counts once it has its number."""
        return len(self._cells) if self._fitting == "grid" else min(1, len(self._shares))

    def _ask(self, at: Point) -> None:
        if len(self._cells) == 2:
            self._fit_by_three_hexes()
        elif self._fitting == "grid":
            first = self.map.grid.first if self.map.grid and not self._cells else None
            self.box.ask(
                at, "This hex's number", self._number_hex, self.map.style.hex_number(first) if first else ""
            )
        elif len(self._shares) == 2:
            self.box.ask(at, f"How many {self.map.scale.unit}?", self._give_distance)

    def _number_hex(self, text: str) -> None:
        with refusals(self.window):
            cells = [*self._cells, self.map.style.hex_numbered(text) or read_hex_number(text)]
            if len(cells) == 2 and is_clearly(self.map.layout, self.true_picture(), self._marks(), cells):
                self._fit_to_hexes(cells, self.map.layout)
            else:
                self._cells = cells
                self.window.status.clear_message()
        self.canvas.after_tool()

    def _fit_by_three_hexes(self) -> None:
        with refusals(self.window):
            layout = layout_shown(self.true_picture(), self._shares, self._cells)
            if layout is self.map.layout or self._may_change_layout(layout):
                self._fit_to_hexes(self._cells, layout)
            else:
                self.fit_to(None)
                self.refuse(
                    "The picture was not fitted, as its hexes are laid out differently from the map's."
                )

    def _may_change_layout(self, layout: Layout) -> bool:
        detail = (
            f"The picture: {LAYOUT_TITLES[layout].lower()}.\n"
            f"The map: {LAYOUT_TITLES[self.map.layout].lower()}.\n\n"
            "If the map takes the picture's layout, everything on it stays in the hex of the same number."
        )
        headline = "The picture's hexes are laid out differently from the map's."
        return dialogs.ask(self.window, headline, detail, ("Use the picture's layout", "Cancel")) != "Cancel"

    def _fit_to_hexes(self, cells: list[Hex], layout: Layout) -> None:
        picture = self.true_picture()
        fitted = fitted_to_hexes(picture, self._shares, cells, layout)
        self._finish(fitted, layout, stretch_between(picture, fitted))
        self._offer_to_reach(cells)

    def true_picture(self) -> Background:
        """The picture in the shape that its file has, which an earlier fit may have stretched."""
        background = self.map.background
        assert background is not None
        reader = QImageReader(str((self.document.folder or Path()) / background.image))
        size = reader.size()
        if reader.transformation() & QImageIOHandler.Transformation.TransformationRotate90:
            size.transpose()
        return background if size.isEmpty() else unstretched(background, size.width() / size.height())

    def _give_distance(self, text: str) -> None:
        with refusals(self.window):
            units = read_number(text, 0.001, 1e9, unit=self.map.scale.unit) / self.map.scale.amount
            if self.map.background:
                self._finish(fitted_to_scale(self.map.background, self._marks(), units), self.map.layout)

    def _marks(self) -> tuple[Point, Point]:
        return self._shares[0], self._shares[1]

    def _finish(self, fitted: Background, layout: Layout, stretch: float = 0) -> None:
        area = fitted.bounds
        if max(map(abs, area)) > MOST_COORDINATE:
            raise InputError("That would make the picture too large for a map.", "Check what you typed.")
        self.fit_to(None)
        how = f", stretched by {stretch:.0%} to make its hexes regular" if stretch >= TRUE_SHAPE else ""
        campaign = relaid(self.document.campaign, layout, self.map.id)
        with_picture = replace(campaign.level(self.map.id), background=fitted)
        reshape(self.window, "Fit picture", campaign.with_level(with_picture))
        self.canvas.fit(area.joined(self.map.bounds()) if self.map.grid else area)
        self.window.status.say(f"The picture is fitted{how}. Take another tool and draw over it.")

    def _offer_to_reach(self, cells: list[Hex]) -> None:
        def grow() -> None:
            if grid := self.map.grid:
                with refusals(self.window):
                    grown = resized(grid, margins_to_reach(grid, cells), "plains")
                    reshape(self.window, "Grow the grid", replace(self.map, grid=grown))

        def holds() -> bool:
            grid, picture = self.map.grid, self.map.background
            as_fitted = bool(
                picture and fitted and (picture.image, picture.size) == (fitted.image, fitted.size)
            )
            return as_fitted and grid is not None and not all(map(grid.spans, cells))

        fitted = self.map.background
        self.window.notices.post(
            "picture", "The picture has more hexes than the grid.", {"Grow the grid": grow}, holds=holds
        )
