"""The rules in force as a list by pack, each with its mark."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QLineEdit, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from fordwright.rules.rulebook import Rulebook
from fordwright.rules.specs import MARKS
from fordwright.ui.widgets.outcome_marks import paint_mark

_RULE_ID = Qt.ItemDataRole.UserRole
_ICON_PIXELS = 48


class RuleList(QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.search = QLineEdit(placeholderText="Search the rules", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the rules")
        self.tree = QTreeWidget()
        self.tree.setRootIsDecorated(False)
        self.tree.setIndentation(6)
        self.tree.setItemsExpandable(False)
        self.tree.setHeaderHidden(True)
        self.tree.setAccessibleName("Rules")
        self._icons = {mark: _mark_icon(mark) for mark in MARKS}
        self._items: dict[str, QTreeWidgetItem] = {}
        self._words: dict[str, str] = {}
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.search)
        column.addWidget(self.tree)
        self.search.textChanged.connect(self._filter)
        self.tree.currentItemChanged.connect(self._announce)

    @property
    def current(self) -> str | None:
        item = self.tree.currentItem()
        return item.data(0, _RULE_ID) if item else None

    def show_rules(self, rules: Rulebook) -> None:
        if list(self._items) != list(rules.rules):
            self._fill(rules)
        for rule in rules.rules.values():
            self._items[rule.id].setText(0, f"{rule.title} ({rule.id})")
            self._items[rule.id].setIcon(0, self._icons[rule.mark])
            self._words[rule.id] = f"{rule.id} {rule.title} {rule.full_text}".casefold()

    def choose(self, rule_id: str) -> None:
        self.tree.setCurrentItem(self._items.get(rule_id) or next(iter(self._items.values())))

    def _fill(self, rules: Rulebook) -> None:
        self._items = {}
        self.tree.clear()
        self.search.clear()
        headings: dict[str, QTreeWidgetItem] = {}
        bold = self.tree.font()
        bold.setBold(True)
        for rule in rules.rules.values():
            if rule.pack not in headings:
                heading = headings[rule.pack] = QTreeWidgetItem(self.tree, [rule.pack])
                heading.setFlags(Qt.ItemFlag.ItemIsEnabled)
                heading.setFont(0, bold)
            self._items[rule.id] = QTreeWidgetItem(headings[rule.pack])
            self._items[rule.id].setData(0, _RULE_ID, rule.id)
        self.tree.expandAll()

    def _filter(self, text: str) -> None:
        wanted = text.casefold().split()
        found = [rule_id for rule_id in self._items if all(word in self._words[rule_id] for word in wanted)]
        for rule_id, item in self._items.items():
            item.setHidden(rule_id not in found)
        in_use = [self._items[rule_id].parent() for rule_id in found]
        for heading in self._headings():
            heading.setHidden(heading not in in_use)
        if text.strip().upper() in found:
            self.choose(text.strip().upper())
        elif found and self.current not in found:
            self.choose(found[0])

    def _headings(self) -> Iterator[QTreeWidgetItem]:
        return filter(None, map(self.tree.topLevelItem, range(self.tree.topLevelItemCount())))

    def _announce(self) -> None:
        if self.current:
            self.chosen.emit(self.current)


def _mark_icon(mark: str) -> QIcon:
    pixmap = QPixmap(_ICON_PIXELS, _ICON_PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_mark(painter, QRectF(pixmap.rect()), mark)
    made = QIcon(pixmap)
    made.addPixmap(pixmap, QIcon.Mode.Selected)
    return made
