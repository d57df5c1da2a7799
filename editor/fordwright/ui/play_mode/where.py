"""Where the party is, what the pointer is on, and the GM's notes there."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication

from fordwright.geometry.points import Point
from fordwright.model.map import Map
from fordwright.play.travel.ground import hex_under
from fordwright.play.views.whereabouts import Whereabouts, in_sight, note_at, read_spot, with_note
from fordwright.ui.play_mode.prompts import ask_for
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import Framed, TextLabel, column, flat_button, row, scrolling
from fordwright.ui.widgets.fields import NotesField
from fordwright.ui.widgets.markdown_view import MarkdownView

_LINES = {False: 7, True: 2}
"""Of notes in view, by whether the panel is crowded."""
_POINTER_CARD_WIDTH = 300
_MARGIN = 8


def write_note(window: Window, point: Point) -> None:
    map = window.document.committed
    note, spot = note_at(map, point), read_spot(map, point).headline
    about = f"{spot}\nPlayers never see it, and a march halts here. Ctrl+Enter keeps it."
    if answer := ask_for(window, "Note", about, {"Note": (NotesField(lines=6), note.text)}):
        window.document.edit("Write a note on the map", with_note(map, note, answer["Note"]))


class WhereCard(Framed):
    def __init__(self, window: Window, planner: Planner) -> None:
        super().__init__()
        self._window, self._planner = window, planner
        self._shown: tuple[Map, Point] | None = None
        self._crowded = False
        self._headline = TextLabel(bold=True)
        self._sight, self.notes = TextLabel(colour="muted"), MarkdownView(window)
        self._regions = MarkdownView(window)
        write = flat_button("Write a note here (N)", "note-edit-outline", captioned=False)
        write.clicked.connect(self.write_note)
        self._details = scrolling(column(self.notes, self._sight, self._regions, None, spacing=2))
        self._details.setFont(QApplication.font())
        self._details.viewport().setAutoFillBackground(False)
        self._body = self._details.widget() or self._details
        self._body.setAutoFillBackground(False)
        top = row(self._headline, write)
        top.setStretch(0, 1)
        self.setLayout(lines := column(top, self._details, spacing=0))
        lines.setContentsMargins(8, 3, 6, 5)

    @property
    def _point(self) -> Point | None:
        start = self._planner.fixed_start
        return None if start is None else self._window.document.committed.locate(start)

    def write_note(self) -> None:
        if point := self._point:
            write_note(self._window, point)
        else:
            self._window.status.refuse("The party is not on the map yet. Right-click a spot to write a note.")

    def show_spot(self, *, crowded: bool) -> None:
        map, point, self._crowded = self._window.document.committed, self._point, crowded
        self.setVisible(point is not None)
        if point is not None and (map, point) != self._shown:
            self._shown, spot, seen = (map, point), read_spot(map, point), in_sight(map, point)
            self._headline.say(spot.headline)
            self._sight.say(seen and f"In sight: {seen}")
            self.notes.show_notes(spot.entries)
            self._regions.show_notes(spot.of_regions)
            self.notes.setVisible(bool(spot.entries))
            self._regions.setVisible(bool(spot.of_regions))
            self.light("warning" if spot.entries else None)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        wanted = max(self._body.heightForWidth(self.width() - 14), 0)
        most = _LINES[self._crowded] * self._details.fontMetrics().lineSpacing() + 4
        self._details.setFixedHeight(min(wanted, most))


class PointerCard(Framed):
    """Reads the hex under the pointer, in a corner of the map."""

    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window = window
        self.setParent(window.canvas)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._shown: Whereabouts | None = None
        self._headline, self._notes = TextLabel(bold=True), MarkdownView(window)
        self.setLayout(lines := column(self._headline, self._notes, spacing=2))
        lines.setContentsMargins(8, 5, 8, 6)
        self.hide()
        window.canvas.installEventFilter(self)
        window.document.settled.connect(self.hide)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.hide()
        return False

    def read(self, point: Point) -> None:
        map, canvas = self._window.document.committed, self._window.canvas
        spot = read_spot(map, point)
        if not (map.grid.terrain_at(hex_under(map, point)) if map.grid else spot.entries):
            self.hide()
            return
        if spot != self._shown:
            self._shown = spot
            self._headline.say(spot.headline)
            self._notes.show_notes(notes := spot.entries + spot.of_regions)
            self._notes.setVisible(bool(notes))
            one_line = self._headline.fontMetrics().horizontalAdvance(spot.headline) + 20
            width = _POINTER_CARD_WIDTH if notes else min(one_line, _POINTER_CARD_WIDTH)
            self.setFixedSize(width, min(self.heightForWidth(width), canvas.height() - 2 * _MARGIN))
        at, right = canvas.to_screen(point), canvas.width() - self.width() - _MARGIN
        in_the_way = at.x() > right - 4 * _MARGIN and at.y() < self.height() + 5 * _MARGIN
        self.move(_MARGIN if in_the_way else right, _MARGIN)
        self.show()
