"""The tables in force. What is typed goes into the map as soon as it reads as a table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QApplication, QCheckBox, QDialog, QListWidget, QListWidgetItem, QPushButton

from fordwright.core.errors import InputError
from fordwright.core.words import fold, quoted
from fordwright.formats.tables import read_with_lines, table_text, text_of_tables
from fordwright.formats.tables.drafts import TableWarning
from fordwright.model.tables import EncounterArea, Table
from fordwright.rules.dice import Dice
from fordwright.rules.tables import Tables
from fordwright.ui.files.files import Files
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.appearance import plain_tip, tone
from fordwright.ui.shell.window import Window
from fordwright.ui.tables.area import area_form
from fordwright.ui.tables.source import TableSource
from fordwright.ui.widgets.basic import TextLabel, column, holding, row

_PAUSE_MS = 500
_SIDE_WIDTH = 240
_FILES = "Tables (*.txt *.md *.csv *.tsv *.json);;All files (*)"
_HELP = (
    "A title, and then a result on each line. Dice in a result are rolled, and [[Name]] rolls on another. "
    "Markdown, a spreadsheet’s rows and Foundry’s JSON can be pasted as they are."
)


class TablesDialog(QDialog):
    def __init__(self, window: Window, files: Files) -> None:
        super().__init__(window)
        self.setWindowTitle("Random tables")
        self.resize(1040, 600)
        self._document, self._files = window.document, files
        self._opened_on = self._document.campaign
        self._in_text: tuple[str, ...] = ()
        """The names of the tables that the text last read as. A paste may hold several."""
        self._source = "Table", ""
        """The name for a table with no title, and the suffix of the file that the text came from."""
        self._typing, self._error, self._unread = object(), "", False
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self.list, self.source = QListWidget(), TableSource()
        self.encounters = QCheckBox("Gives &encounters")
        self.area = area_form(self._document.campaign, self._document.rules)
        self._about, self._result = TextLabel(colour="muted"), TextLabel(bold=True)
        self._delete, self._undo = _button("&Delete", self._delete_table), _button("&Undo", self._take_back)
        self._redo, self._try = _button("&Redo", self._do_again), _button("&Try a roll", self._roll)
        self._lay_out()
        self._pause.timeout.connect(self._read_text)
        self.source.box.textChanged.connect(self._typed)
        self.list.currentItemChanged.connect(self._turn_to)
        self.encounters.clicked.connect(lambda on: self._set_area(lambda _: EncounterArea() if on else None))
        self.area.edited.connect(lambda _, change: self._set_area(change))
        self._show(next(iter(self._listed), None))

    def _lay_out(self) -> None:
        self.list.setAccessibleName("Tables")
        adding = row(
            _button("&New", self._new), _button("&Paste", self._paste), _button("&Open…", self._open)
        )
        left = holding(column(self.list, adding, self._delete))
        right = holding(
            column(self.encounters, self.area, self._about, None, self._result, self._try, spacing=8)
        )
        for side in (left, right):
            side.setFixedWidth(_SIDE_WIDTH + 20 * (side is left))
        middle = column(self.source, TextLabel(_HELP, "muted"))
        middle.setStretch(0, 1)
        foot = row(self._undo, self._redo, None, _button("Close", self.reject))
        lines = column(row(left, middle, right, spacing=12), foot, spacing=10)
        lines.setContentsMargins(12, 12, 12, 12)
        self.setLayout(lines)

    def reject(self) -> None:
        if self._may_leave():
            super().reject()

    @property
    def _own(self) -> tuple[Table, ...]:
        return self._document.campaign.tables

    @property
    def _listed(self) -> list[Table]:
        own = {fold(table.name) for table in self._own}
        return [*self._own, *(it for it in self._document.rules.tables if fold(it.name) not in own)]

    @property
    def _chosen(self) -> Table | None:
        return self._find(self._in_text[0]) if self._in_text else None

    def _find(self, name: str) -> Table | None:
        return next((table for table in self._listed if table.name == name), None)

    def _show(self, table: Table | None) -> None:
        self._in_text, self._source = ((table.name,), (table.name, "")) if table else ((), ("Table", ""))
        self._typing, self._error, self._unread = object(), "", False
        with QSignalBlocker(self.source.box):
            self.source.box.setPlainText(table_text(table) if table else "")
        self._result.say("")
        self.source.show_problems(self._read()[1] if table else (), "warning")
        self._show_list()

    def _show_list(self) -> None:
        chosen, document = self._chosen, self._document
        with QSignalBlocker(self.list):
            self.list.clear()
            for table in self._listed:
                item = QListWidgetItem(table.name, self.list)
                if table not in self._own:
                    item.setForeground(tone("muted"))
                    item.setToolTip(plain_tip("From the rule pack. Edit it, and the map keeps your copy."))
                if table == chosen:
                    self.list.setCurrentItem(item)
        area = chosen.encounters if chosen else None
        self.encounters.setChecked(area is not None)
        self.area.show_record(area or EncounterArea())
        self.area.setEnabled(area is not None)
        for widget in (self.encounters, self._try):
            widget.setEnabled(chosen is not None)
        self._delete.setEnabled(chosen in self._own)
        self._undo.setEnabled(document.campaign is not self._opened_on)
        self._redo.setEnabled("table" in (document.redo_label or ""))
        has_procedures = document.rules.has_procedures
        self._about.say(
            "Of the tables that fit, yours come before the pack’s, and then the most particular."
            if has_procedures
            else "These rules check for no encounters. Ctrl+D rolls on a table in Play."
        )

    def _typed(self) -> None:
        self._unread = True
        self._pause.start()

    def _read(self) -> tuple[Sequence[Table], Sequence[TableWarning]]:
        others = [table for table in self._listed if table.name not in self._in_text]
        name, suffix = self._source
        return read_with_lines(self.source.box.toPlainText(), name, others, suffix)

    def _read_text(self) -> None:
        self._pause.stop()
        if not self._unread:
            return
        self._unread, self._error = False, ""
        if not (self._in_text or self.source.box.toPlainText().strip()):
            self.source.show_problems((), "bad")
            return
        try:
            tables, warnings = self._read()
            self._put("Edit a table", self._with_areas(tables), self._typing)
        except InputError as error:
            self._error = f"{error.cause} {error.remedy}".strip()
            self.source.show_problems([TableWarning(self._error, error.line)], "bad")
        else:
            self.source.show_problems(warnings, "warning")

    def _with_areas(self, tables: Sequence[Table]) -> list[Table]:
        """Give each table the area of the one that it replaces, or of the pack's that it hides."""
        before = self._chosen if len(tables) == len(self._in_text) == 1 else None
        old = (before or self._find(table.name) for table in tables)
        return [
            replace(new, encounters=was.encounters if was else None)
            for new, was in zip(tables, old, strict=True)
        ]

    def _put(self, label: str, tables: Sequence[Table], merge: object = None) -> None:
        """Replace the tables that are in the text. Raises InputError if the map could then not be opened."""
        own = self._own
        kept = [table for table in own if table.name not in self._in_text]
        taken = {fold(table.name) for table in kept}
        if twice := next((table.name for table in tables if fold(table.name) in taken), None):
            lines = self.source.box.toPlainText().splitlines()
            line = next((number for number, text in enumerate(lines, 1) if twice in text), None)
            raise InputError(
                f"There is a table {quoted(twice)} already.", "Give this one another title.", line=line
            )
        at = next((index for index, table in enumerate(own) if table.name in self._in_text), len(own))
        kept[at:at] = tables
        Tables(kept, self._document.rules.tables).check(kept, lambda _table, _totals, error: error)
        self._document.edit(label, replace(self._document.campaign, tables=tuple(kept)), merge)
        self._in_text = tuple(table.name for table in tables)
        self._show_list()

    def _may_leave(self) -> bool:
        self._read_text()
        choices = ("Keep editing", "Discard")
        return (
            not self._error
            or dialogs.ask(self, "This can’t be kept as it is.", self._error, choices) == "Discard"
        )

    def _turn_to(self, item: QListWidgetItem | None) -> None:
        # Later, since the list is refilled, and is still in the middle of its click.
        name = item.text() if item else ""
        QTimer.singleShot(
            0, self, lambda: self._show(self._find(name)) if self._may_leave() else self._show_list()
        )

    def _set_area(self, change: Callable[[EncounterArea], EncounterArea | None]) -> None:
        """Change the area of all the tables that are in the text."""
        self._read_text()
        tables = filter(None, map(self._find, self._in_text))
        changed = [replace(table, encounters=change(table.encounters or EncounterArea())) for table in tables]
        self._put("Say where a table applies", changed)

    def _start(self, text: str, name: str = "Table", suffix: str = "") -> None:
        if self._may_leave():
            self._show(None)
            taken = {fold(table.name) for table in self._listed}
            names = (name, *(f"{name} {count}" for count in range(2, len(taken) + 2)))
            self._source = next(each for each in names if fold(each) not in taken), suffix
            self.source.box.setPlainText(text)
            self._read_text()
            if len(self._in_text) > 1 and not self.source.problems.count():
                self._show(self._chosen)
            self.source.setFocus(Qt.FocusReason.OtherFocusReason)

    def _new(self) -> None:
        self._start("")

    def _paste(self) -> None:
        self._start(QApplication.clipboard().text())

    def _open(self) -> None:
        if path := dialogs.open_path(self, "Open tables", self._files.start_folder(), _FILES):
            try:
                text = text_of_tables(path)
            except InputError as error:
                dialogs.error(self, "That file can’t be read.", error)
            else:
                self._start(text, path.stem, path.suffix)

    def _delete_table(self) -> None:
        name = self._in_text[0]
        try:
            self._in_text = (name,)
            self._put("Delete a table", ())
        except InputError as error:  # The pack's table that it hid may close a loop.
            dialogs.error(self, "The table was not deleted.", error)
        self._show_near(name)

    def _take_back(self) -> None:
        self._read_text()
        self._document.undo()
        self._show_near(*self._in_text[:1])

    def _do_again(self) -> None:
        self._document.redo()
        self._show_near(*self._in_text[:1])

    def _show_near(self, name: str = "") -> None:
        self._show(self._find(name) or next(iter(self._listed), None))

    def _roll(self) -> None:
        self._read_text()
        if table := self._chosen:
            try:
                result = Tables(self._listed).roll(table, Dice(rng=Random()))
            except InputError as error:
                self._result.say(str(error))
            else:
                self._result.say(f"{result.total}: {result.text}")


def _button(caption: str, run: Callable[[], object]) -> QPushButton:
    button = QPushButton(caption, autoDefault=False)
    button.clicked.connect(lambda: run())
    return button
