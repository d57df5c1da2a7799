"""The Sites panel. Its selection and the canvas's are one."""

from functools import partial

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QLineEdit, QMenu, QPushButton, QTableView

from fordwright.render.map.icons import crossing_icon
from fordwright.ui.canvas.picks import SitePick, picked_sites
from fordwright.ui.shell.document import Document
from fordwright.ui.shell.window import Window
from fordwright.ui.sites.rows import SiteRow, SitesModel, rows_of
from fordwright.ui.sites.setting import Surveyor
from fordwright.ui.widgets.basic import LazyView, TextLabel, column, give_menu, offer, push_button, row


class SitesPanel(LazyView):
    def __init__(self, window: Window, surveyor: Surveyor) -> None:
        super().__init__()
        self._window, self._document = window, window.document
        self._surveyor = surveyor
        self._rows: list[SiteRow] = []
        self._syncing = False
        self.model = SitesModel(lambda: self._document.committed)
        self.summary = TextLabel(colour="muted")
        self.filter = QLineEdit(placeholderText="Filter", clearButtonEnabled=True)
        self.table = self._table()
        self._roll_all = push_button(
            "Roll all", self._surveyor.roll_all, "Roll every unsurveyed site (G2)", "dice-d20-outline"
        )
        self._roll = push_button("Roll these", self._roll_picked, "Roll the selected sites")
        self._set = QPushButton("Set to…")
        give_menu(self._set, lambda menu: offer_kinds(menu, window.document, surveyor))
        self.setLayout(
            column(row(self._roll_all, None, self._roll, self._set), self.summary, self.filter, self.table)
        )
        self.setContentsMargins(8, 8, 8, 8)
        self.filter.textChanged.connect(self._show_rows)
        self.model.modelReset.connect(self._show_selection)
        self._document.settled.connect(self.refresh)
        self._document.selection_changed.connect(self._show_selection)

    def redraw(self) -> None:
        self._rows = rows_of(self._document.committed, self._document.rules)
        unsurveyed = sum(isinstance(each.pick, SitePick) for each in self._rows)
        flagged = sum(bool(each.problem) for each in self._rows)
        counts = f"{len(self._rows) - unsurveyed:,} set, {unsurveyed:,} unsurveyed" + (
            f", {flagged:,} flagged" if flagged else ""
        )
        self.summary.say(counts if self._rows else "No sites yet. Draw a road over a river, and one appears.")
        self._roll_all.setEnabled(bool(unsurveyed))
        self._show_rows()

    def _table(self) -> QTableView:
        table = QTableView(showGrid=False)
        table.setAlternatingRowColors(True)
        table.setTabKeyNavigation(False)
        table.setModel(self.model)
        table.setIconSize(QSize(24, 24))
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(table.fontMetrics().lineSpacing() * 2 + 6)
        header = table.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(1, 125)
        header.resizeSection(2, 64)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        table.setSortingEnabled(True)
        table.selectionModel().selectionChanged.connect(self._pick)
        table.doubleClicked.connect(self._inspect)
        for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            QShortcut(QKeySequence(key), table, self._inspect).setContext(Qt.ShortcutContext.WidgetShortcut)
        return table

    def _show_rows(self) -> None:
        wanted = self.filter.text().casefold().strip()
        self.model.show_rows(
            [each for each in self._rows if wanted in f"{each.where} {each.what} {each.at}".casefold()]
        )

    def _pick(self) -> None:
        if self._syncing:
            return
        spans = self.table.selectionModel().selection().toList()
        picked = [each for span in spans for each in self.model.rows[span.top() : span.bottom() + 1]]
        self._syncing = True
        self._document.select(each.pick for each in picked)
        self._syncing = False
        if len(picked) == 1:
            self._window.canvas.reveal(picked[0].point)

    def _show_selection(self) -> None:
        picks = set(self._document.selection)
        for button in (self._roll, self._set):
            button.setEnabled(any(isinstance(pick, SitePick) for pick in picks))
        if self._syncing:
            return
        numbers = [number for number, each in enumerate(self.model.rows) if each.pick in picks]
        selection = QItemSelection()
        for first, last in _runs(numbers):
            selection.select(self.model.index(first, 0), self.model.index(last, 2))
        self._syncing = True
        self.table.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        if len(numbers) == 1:
            self.table.selectionModel().setCurrentIndex(
                self.model.index(numbers[0], 0), QItemSelectionModel.SelectionFlag.NoUpdate
            )
            self.table.scrollTo(self.model.index(numbers[0], 0))
        self._syncing = False

    def _roll_picked(self) -> None:
        self._surveyor.roll(picked_sites(self._document))

    def _inspect(self) -> None:
        if (current := self.table.currentIndex()).isValid():
            chosen = self.model.rows[current.row()]
            self._document.select([chosen.pick])
            self._window.canvas.go_to(chosen.point)
            self._window.commands["edit.inspect"].trigger()


def offer_kinds(menu: QMenu, document: Document, surveyor: Surveyor) -> None:
    """An entry for each kind that the selected sites can be set to."""
    sites = picked_sites(document)
    for kind in document.rules.kinds.values():
        offer(menu, kind.label, partial(surveyor.set_kind, sites, kind.id))
        menu.actions()[-1].setIcon(crossing_icon(kind.symbol, document.map))


def _runs(numbers: list[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    return runs
