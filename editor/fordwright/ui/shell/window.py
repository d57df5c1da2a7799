"""The main window. Features add their tools, panels and actions to it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QSplitter, QToolBar, QVBoxLayout, QWidget

from fordwright.geometry.points import Point
from fordwright.ui.canvas.canvas import Canvas
from fordwright.ui.shell.actions import ActionTable
from fordwright.ui.shell.document import Document
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.notices import Notices
from fordwright.ui.shell.panels import WIDTHS, Panels
from fordwright.ui.shell.status import Status
from fordwright.ui.shell.toolbox import Toolbox

_MOST_FOR_PANELS = 0.65


class StandIn(NamedTuple):
    """What takes the canvas's place for a while."""

    widget: QWidget
    hint: Callable[[], str]
    escape: Callable[[], object]
    """What Esc does."""


class Window(QMainWindow):
    mode_changed = Signal()
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.mode = Mode.PREPARE
        self.may_close: Callable[[], bool] = lambda: True
        self.document = Document(self)
        self.commands = ActionTable(self)
        self.canvas = Canvas(self.document)
        self.tools = Toolbox(self.canvas, self.commands)
        self.panels = Panels()
        self.notices = Notices()
        self.status = Status(lambda: self.document.campaign)
        self.top_bar = QToolBar("Main", movable=False, iconSize=QSize(20, 20))
        self._splitter = QSplitter(childrenCollapsible=False)
        self._column = QVBoxLayout()
        self._stand_in: StandIn | None = None
        self._usual_sizes: list[int] = []
        self._lay_out()
        self._connect()

    def set_mode(self, mode: Mode) -> None:
        if mode is self.mode:
            return
        self.mode = mode
        self.commands.set_mode(mode)
        self.tools.set_mode(mode)
        self.panels.set_mode(mode)
        self._size_panels()
        self.mode_changed.emit()

    def show_in_place_of_map(self, stand_in: StandIn | None) -> None:
        """Show a widget in place of the map, or with None bring the map and its tools back."""
        if self._stand_in:
            self._stand_in.widget.hide()
        self._stand_in = stand_in
        # The canvas comes back last, and to the room that it had, so that the map doesn't move.
        self.canvas.hide()
        for part in (self.tools.strip, self.tools.options_bar):
            part.setVisible(stand_in is None)
        if stand_in:
            self._column.addWidget(stand_in.widget, 1)
            stand_in.widget.show()
            self.status.set_whereabouts("")
        else:
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            self.canvas.show()
            self.canvas.setFocus()
        self.show_hint()

    def finish_typing(self) -> None:
        """Commit what is being typed, which a field does when it loses the focus."""
        if field := self.focusWidget():
            field.clearFocus()
            (self.focusWidget() or field).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
            return
        if self._stand_in:
            self._stand_in.escape()
            return
        if not self.canvas.tool.cancel():
            self.document.select(())
            self.tools.choose_first()
        self.canvas.after_tool()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_close())
        if event.isAccepted():
            self.closed.emit()

    def _lay_out(self) -> None:
        middle = QWidget()
        column = self._column
        middle.setLayout(column)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.tools.options_bar)
        column.addWidget(self.notices)
        column.addWidget(self.canvas, 1)
        self._splitter.addWidget(middle)
        self._splitter.addWidget(self.panels)
        self._splitter.setStretchFactor(0, 1)
        self.setCentralWidget(self._splitter)
        self.addToolBar(self.top_bar)
        self.addToolBar(Qt.ToolBarArea.LeftToolBarArea, self.tools.strip)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setStatusBar(self.status)
        self.resize(1366, 720)
        self._size_panels()
        self.canvas.setFocus()

    def _size_panels(self) -> None:
        self._splitter.setSizes([1, WIDTHS[self.mode]])

    def _fit_panel(self) -> None:
        sizes = self._splitter.sizes()
        wanted = min(self.panels.wanted_width, round(_MOST_FOR_PANELS * sum(sizes)))
        if wanted > sizes[1]:
            self._usual_sizes = self._usual_sizes or sizes
            self._splitter.setSizes([sum(sizes) - wanted, wanted])
        elif self._usual_sizes and not wanted:
            self._splitter.setSizes(self._usual_sizes)
            self._usual_sizes = []

    def _connect(self) -> None:
        for signal in (self.document.settled, self.document.file_changed):
            signal.connect(self._show_title)
        for signal in (self.document.settled, self.document.file_changed, self.document.selection_changed):
            signal.connect(self.commands.refresh)
        for signal in (self.document.settled, self.document.selection_changed, self.canvas.tool_used):
            signal.connect(self.show_hint)
        for signal in (self.document.settled, self.document.file_changed, self.mode_changed):
            signal.connect(self.notices.review)
        self.panels.currentChanged.connect(self._fit_panel)
        self.document.replaced.connect(self.notices.forget_map)
        self.mode_changed.connect(self.status.clear_message)
        self.canvas.pointer_moved.connect(self._show_whereabouts)
        for signal in (self.document.replaced, self.document.leaving_level):
            signal.connect(lambda: self.status.set_whereabouts(""))

    def _show_title(self) -> None:
        file = f" ({self.document.path.name})" if self.document.path else ""
        self.setWindowTitle(f"{self.document.title}{file}".replace("[*]", "[*][*]") + "[*] – Fordwright")
        self.setWindowModified(self.document.modified)

    def show_hint(self) -> None:
        self.status.set_hint((self._stand_in or self.canvas.tool).hint())

    def _show_whereabouts(self, point: Point) -> None:
        grid = self.document.map.grid
        if grid:
            cell = grid.layout.hex_at(point)
            self.status.set_whereabouts(
                f"{self.document.map.style.hex_number(cell)}  {grid.terrain_at(cell) or 'off the map'}"
            )
        else:
            self.status.set_whereabouts(f"{point.x:.1f}, {point.y:.1f}")
