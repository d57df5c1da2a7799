"""The start, the stops and the destination, as boxes that take a name or a hex number."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtWidgets import QCompleter, QToolButton, QWidget

from fordwright.core.errors import InputError
from fordwright.core.words import fold
from fordwright.model.edits.levels import level_title
from fordwright.model.positions import AtPlace
from fordwright.network.graph.planner import LevelStop
from fordwright.network.graph.routes import Location
from fordwright.network.lookup import describe_position, find_position
from fordwright.ui.routes.planner import Planner, Spot, Stops
from fordwright.ui.shell.document import Document
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import TextLabel, column, discard, flat_button, row
from fordwright.ui.widgets.fields import TextField


class _StopRow(QWidget):
    def __init__(self, window: Window, names: QStringListModel, label: str, button: QToolButton) -> None:
        super().__init__()
        document = window.document
        self.field = TextField(
            lambda text: _read_stop(document, text),
            lambda position: _describe(document, position),
        )
        completer = QCompleter(names, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        self.field.box.setCompleter(completer)
        completer.activated.connect(self.field.commit)
        self.field.box.setAccessibleName(label)
        self.caption = TextLabel(label, "muted", wrap=False)
        self._shown: str | None = None
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(self.caption, self.field, button))

    def show_stop(self, position: Spot | None, spelt: str) -> None:
        """Show a stop, leaving what is being typed alone unless the stop has changed."""
        self.caption.setFixedWidth(self.fontMetrics().horizontalAdvance("From "))
        if spelt != self._shown or not self.field.box.isModified():
            self._shown = spelt
            self.field.show_value(position)


class StopsEditor(QWidget):
    finished = Signal()
    """Enter was pressed on a good destination."""

    def __init__(self, window: Window, planner: Planner) -> None:
        super().__init__()
        self._window = window
        self._planner = planner
        self._names = QStringListModel(self)
        self._adding = False
        self._vias: list[_StopRow] = []
        self._swap = _button("Swap the start and the destination", "swap-vertical", self._reverse)
        self._from = _StopRow(window, self._names, "From", self._swap)
        self._to = _StopRow(
            window, self._names, "To", _button("Add a stop on the way", "plus", self.add_stop)
        )
        self._from.field.edited.connect(self._set_start)
        self._from.field.box.returnPressed.connect(self._on_to_destination)
        self._to.field.edited.connect(self._set_destination)
        self._to.field.box.returnPressed.connect(self._finish)
        self._rows = column(self._from, self._to, spacing=2)
        self.setLayout(self._rows)

    def take_focus(self) -> None:
        planner = self._planner
        start_known = planner.token or (self._window.mode is Mode.PLAY and planner.stops.start is not None)
        box = (self._to if start_known else self._from).field.box
        box.setFocus()
        box.selectAll()

    def add_stop(self) -> None:
        self._adding = True
        self.show_stops()
        self._vias[-1].field.setFocus()

    def show_stops(self) -> None:
        map, stops = self._window.document.map, self._planner.stops
        names = sorted(place.title for place in map.places if place.name != "")
        names += sorted(
            f"{level_title(level)}/{place.title}"
            for level in self._window.document.campaign.levels
            for place in level.places
            if level.id != map.id and place.name != ""
        )
        if names != self._names.stringList():
            self._names.setStringList(names)
        vias = (*stops.goals[:-1], *[None] * self._adding)
        self._keep_via_rows(len(vias))
        shown = (stops.start, *vias, stops.goals[-1] if stops.goals else None)
        for line, position in zip((self._from, *self._vias, self._to), shown, strict=True):
            line.field.box.setPlaceholderText("Click the map, or type a name" + " or hex" * bool(map.grid))
            line.show_stop(position, "" if position is None else _describe(self._window.document, position))
        self._from.setVisible(self._planner.fixed_spot is None)
        self._swap.setEnabled(stops.start is not None and bool(stops.goals))

    def _keep_via_rows(self, count: int) -> None:
        while len(self._vias) > count:
            discard(self._vias.pop())
        while (index := len(self._vias)) < count:
            remove = _button("Remove this stop", "close", partial(self._set_via, index, None))
            line = _StopRow(self._window, self._names, "Via", remove)
            line.field.edited.connect(partial(self._set_via, index))
            self._rows.insertWidget(index + 1, line)
            self.setTabOrder((self._vias[-1] if index else self._from).field.box, line.field.box)
            line.show()
            self._vias.append(line)

    def _on_to_destination(self) -> None:
        if self._from.field.problem.isHidden():
            self._to.field.box.setFocus()
            self._to.field.box.selectAll()

    def _finish(self) -> None:
        if self._to.field.problem.isHidden():
            self.finished.emit()

    def _set_start(self, position: Spot | None) -> None:
        self._planner.set_stops(replace(self._planner.stops, start=position))

    def _set_destination(self, position: Spot | None) -> None:
        self._splice(max(len(self._planner.stops.goals) - 1, 0), 1, position)

    def _set_via(self, index: int, position: Spot | None) -> None:
        is_new = self._adding and index == len(self._vias) - 1
        self._adding = self._adding and not is_new
        self._splice(index, 0 if is_new else 1, position)

    def _splice(self, index: int, removed: int, position: Spot | None) -> None:
        stops = self._planner.stops
        added = () if position is None else (position,)
        goals = (*stops.goals[:index], *added, *stops.goals[index + removed :])
        self._planner.set_stops(replace(stops, goals=goals))

    def _reverse(self) -> None:
        stops = self._planner.stops
        if stops.start is not None:
            start, *goals = reversed((stops.start, *stops.goals))
            self._planner.set_stops(Stops(start, tuple(goals)))


def _describe(document: Document, spot: Spot) -> str:
    if not isinstance(spot, LevelStop):
        return describe_position(document.map, spot)
    map, stop = document.campaign.find_level(spot.level), spot.stop
    where = stop.point if isinstance(stop, Location) else stop
    return f"{level_title(map)}/{describe_position(map, where)}" if map else ""


def _read_stop(document: Document, text: str) -> Spot | None:
    """A part of a name will do, if only one place has it. The level in view is tried first."""
    if not text.strip():
        return None
    levels = [document.map, *(map for map in document.campaign.levels if map.id != document.level)]
    prefix, slash, rest = (part.strip() for part in text.partition("/"))
    if named := [
        it for it in levels if slash and prefix and fold(prefix) in (fold(it.id), fold(level_title(it)))
    ]:
        levels, text = named[:1], rest
    try:
        return LevelStop(levels[0].id, find_position(levels[0], text))
    except InputError:
        matches = [(it.id, place) for it in levels for place in it.places if fold(text) in fold(place.title)]
        exact = [each for each in matches if fold(text) == fold(each[1].title)]
        matches = exact or [each for each in matches if each[0] == levels[0].id] or matches
        if len(matches) != 1:
            raise
        return LevelStop(matches[0][0], AtPlace(matches[0][1].id))


def _button(tip: str, symbol: str, run: Callable[[], object]) -> QToolButton:
    button = flat_button(tip, symbol, captioned=False)
    button.clicked.connect(lambda: run())
    return button
