"""What the three close-ups' pages have in common."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QMargins, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QMenu,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from fordwright.model.closeup_commands import CloseUpCommand
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.ui.closeups.controller import CloseUpController
from fordwright.ui.shell.appearance import plain_tip
from fordwright.ui.widgets.basic import LazyView, offer
from fordwright.ui.widgets.form import Form
from fordwright.ui.widgets.trait_fields import add_traits
from fordwright.ui.workspace.layer import ViewLayer

_CELL_MARGINS = QMargins(6, 2, 6, 2)


class CloseUpPanel(LazyView):
    def __init__(self, controller: CloseUpController) -> None:
        super().__init__()
        self.controller = controller
        controller.changed.connect(self.refresh)

    @property
    def subject(self) -> CloseUpSubject:
        return self.controller.subject

    def run(self, label: str, command: CloseUpCommand | Callable[[], CloseUpCommand]) -> None:
        self.controller.run(label, command)

    def offer_step(self, menu: QMenu, label: str, command: CloseUpCommand) -> None:
        offer(menu, label, partial(self.run, label, command))

    def trait_form(self, *keys: str) -> Form:
        """Make a form for those of these traits that the crossing has."""
        form, specs = Form(), self.subject.rules.kind(self.subject.crossing.kind).traits
        add_traits(form, (specs[key] for key in keys if key in specs), among=specs.values())
        form.edited.connect(self._edit_crossing)
        return form

    def press_with(self, keys: str, button: QPushButton) -> None:
        for spelling in {keys, keys.replace("Return", "Enter")}:
            QShortcut(QKeySequence(spelling), self, button.click)

    def _edit_crossing(self, label: str, change: Callable[[Any], Any]) -> None:
        edited = self.subject.with_crossing(change(self.subject.crossing))
        self.controller.document.edit(f"Change {label.lower()}", edited.map)


class CloseUpPage(CloseUpPanel):
    """A close-up's controls, which go in its tab."""

    layer: ViewLayer
    """Its pieces and marks on the plan and the elevation."""

    share = 1
    """Its height in the tab, in heights of the log."""

    strip: QWidget | None = None
    """What is too wide for the tab, and goes under the picture."""

    rule_letter: str
    """The IDs of its rules begin with this."""

    def hint(self) -> str:
        """What the GM can do next, for the foot of the window."""
        raise NotImplementedError


class _Swatches(QStyledItemDelegate):
    """A cell with a colour of its own keeps it when its row is picked."""

    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        if index.data(Qt.ItemDataRole.BackgroundRole) is not None:
            option.state &= ~QStyle.StateFlag.State_Selected


class Listing(QTreeWidget):
    """Rows of plain text, one of which can be current."""

    def __init__(self, *headings: str, stretch: int = 0) -> None:
        super().__init__()
        self.setItemDelegateForColumn(0, _Swatches(self))
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAlternatingRowColors(True)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHeaderLabels(headings)
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(24)
        self.header().setMaximumSectionSize(420)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(stretch, QHeaderView.ResizeMode.Stretch)

    def show_rows(self, rows: Sequence[Sequence[str]], current: int | None) -> list[QTreeWidgetItem]:
        """Show new text in the existing rows, so that the scroll stays. It signals nothing."""
        self.blockSignals(True)
        while self.topLevelItemCount() > len(rows):
            self.takeTopLevelItem(self.topLevelItemCount() - 1)
        items = [self.topLevelItem(index) or QTreeWidgetItem(self) for index in range(len(rows))]
        for item, texts in zip(items, rows, strict=True):
            for place, text in enumerate(texts):
                item.setText(place, text)
                item.setSizeHint(place, self.fontMetrics().size(0, text).grownBy(_CELL_MARGINS))
                item.setToolTip(place, plain_tip(text) if len(text) > 12 else "")
        self.setCurrentIndex(self.model().index(-1 if current is None else current, 0))
        self.blockSignals(False)
        return items

    def current_row(self) -> int | None:
        return self.currentIndex().row() if self.currentIndex().isValid() else None
