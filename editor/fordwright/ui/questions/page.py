"""What the pages of the Ask panel have in common."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QComboBox, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from fordwright.geometry.points import Point
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.questions.wording import QUESTIONS
from fordwright.ui.shell.appearance import plain_tip
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import TextLabel, bold_font

AnswerT = TypeVar("AnswerT")

Check: TypeAlias = Callable[[], None]
"""Raises once the answer is no longer wanted."""


class AnswerRow(NamedTuple):
    name: str
    figure: str = ""
    spot: Point | None = None
    """Brought into view when the row is chosen. A row without one is a heading."""
    key: object = None
    icon: QIcon | None = None


class QuestionPage(QWidget, Generic[AnswerT]):
    id: str
    title: str
    hint: str

    asked = Signal()
    """The GM has changed the question."""

    def __init__(self, window: Window) -> None:
        super().__init__()
        self.host = window
        self.answer: AnswerT | None = None
        self.summary = TextLabel()
        self._rows: list[AnswerRow] = []
        self.table = QTreeWidget(columnCount=2)
        self.table.setRootIsDecorated(False)
        self.table.setHeaderHidden(True)
        self.table.setUniformRowHeights(True)
        self.table.setAccessibleName(QUESTIONS[self.id])
        self.table.header().setStretchLastSection(False)
        self.table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.table.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.table.currentItemChanged.connect(self._reveal)

    def work(self) -> Callable[[Check], AnswerT] | None:
        """Bring the controls up to date. Gives what finds the answer, to be run off the UI thread."""
        raise NotImplementedError

    def tell(self, answer: AnswerT) -> None:
        """Put an answer in the panel."""
        raise NotImplementedError

    def paint(self, painter: QPainter, answer: AnswerT) -> None:
        """Draw an answer over the map, in screen pixels."""
        raise NotImplementedError

    def pick(self, pointer: Pointer) -> str:
        """Take a click on the map. Gives the reason if it is refused."""
        raise NotImplementedError

    def forget(self) -> None:
        """Drop the answer, because another map has been opened."""
        self.answer = None

    @property
    def chosen(self) -> object:
        """The key of the current row."""
        at = self.table.currentIndex().row()
        return self._rows[at].key if at >= 0 else None

    def choose(self, key: object) -> None:
        at = next((at for at, row in enumerate(self._rows) if row.spot and row.key == key), None)
        if at is not None and (item := self.table.topLevelItem(at)):
            self.table.setCurrentItem(item)

    def list_rows(self, rows: Iterable[AnswerRow]) -> None:
        chosen, self._rows = self.chosen, list(rows)
        with QSignalBlocker(self.table):
            self.table.clear()
            self.table.addTopLevelItems([_item(row) for row in self._rows])
            if chosen is not None:
                self.choose(chosen)

    def _reveal(self) -> None:
        at = self.table.currentIndex().row()
        if at >= 0 and (spot := self._rows[at].spot):
            self.host.canvas.reveal(spot)
        self.host.canvas.update()


def _item(row: AnswerRow) -> QTreeWidgetItem:
    item = QTreeWidgetItem([row.name, row.figure])
    item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    item.setToolTip(0, plain_tip(row.name))
    if row.icon:
        item.setIcon(0, row.icon)
    if row.spot is None:
        item.setFont(0, bold_font())
        item.setFlags(Qt.ItemFlag.ItemIsEnabled)
    return item


def choice_box(name: str, chosen: Callable[[], object]) -> QComboBox:
    """Make a drop-down that never widens its panel, and calls `chosen` only when the GM uses it."""
    box = QComboBox(minimumContentsLength=8)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setAccessibleName(name)
    box.activated.connect(lambda _: chosen())
    return box


def offer_choices(box: QComboBox, labels: Mapping[str, str], wanted: str | None = None) -> None:
    """Refill a drop-down, keeping the current choice if it is still there and no other is wanted."""
    keys = list(labels)
    current = next((key for key in (wanted, box.currentData()) if key in labels), None)
    if [(box.itemData(at), box.itemText(at)) for at in range(box.count())] != list(labels.items()):
        box.clear()
        for key, label in labels.items():
            box.addItem(label, key)
    box.setCurrentIndex(keys.index(current) if current else 0)
