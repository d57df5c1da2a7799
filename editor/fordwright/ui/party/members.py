"""The list of a party's members, in the order that they roll."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QAbstractItemView, QTreeWidget, QTreeWidgetItem

from fordwright.model.party import Traveller, TravellerKind
from fordwright.rules.specs import TraitSpec
from fordwright.ui.party.forms import summary
from fordwright.ui.shell.appearance import icon, plain_tip, tone

_ICONS: dict[TravellerKind, str] = {
    "person": "account",
    "animal": "horse",
    "cart": "wheel-barrow",
    "vehicle": "car-side",
}
_FEWEST_ROWS, _MOST_ROWS = 3, 8


class MemberList(QTreeWidget):
    dropped_at = Signal(int)
    """The current member was dragged to this place in the order."""

    def __init__(self) -> None:
        super().__init__()
        self.setColumnCount(2)
        self.setColumnWidth(0, 140)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setAccessibleName("Members, in the order that they roll")
        self.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)

    @property
    def current(self) -> int:
        """The index of the current member, or -1 if there is none."""
        return self.currentIndex().row()

    def show_members(
        self, members: Sequence[Traveller], attributes: tuple[TraitSpec, ...], current: int
    ) -> None:
        while self.topLevelItemCount() > len(members):
            self.takeTopLevelItem(self.topLevelItemCount() - 1)
        for index, member in enumerate(members):
            item = self.topLevelItem(index) or QTreeWidgetItem(self)
            item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsDropEnabled)
            item.setText(0, member.name)
            item.setIcon(0, icon(_ICONS[member.kind]))
            item.setText(1, summary(member, attributes))
            item.setToolTip(1, plain_tip(item.text(1)))
            item.setForeground(1, tone("muted"))
        self.setCurrentIndex(self.model().index(max(0, min(current, len(members) - 1)), 0))
        row_height = max(self.sizeHintForRow(0), self.fontMetrics().height())
        self.setFixedHeight(row_height * max(_FEWEST_ROWS, min(len(members), _MOST_ROWS)) + 8)

    def dropEvent(self, event: QDropEvent) -> None:
        """Reorder the members by editing the map. The rows are not moved here, but follow the map."""
        under = self.indexAt(event.position().toPoint()).row()
        event.setDropAction(Qt.DropAction.IgnoreAction)
        self.setState(QAbstractItemView.State.NoState)
        self.dropped_at.emit(under if under >= 0 else self.topLevelItemCount() - 1)
