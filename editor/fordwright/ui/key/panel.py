"""The Key tab: a list of all that is keyed, with search, beside the editor of what is selected."""

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QFrame,
    QHeaderView,
    QLineEdit,
    QScrollArea,
    QTreeWidget,
    QTreeWidgetItem,
)

from fordwright.core.words import counted
from fordwright.model.key import Key, Keyed, KeyRef
from fordwright.network.key_order import hex_number_for, in_hex_order
from fordwright.ui.canvas.key_picks import go_to_entry, picked_entry
from fordwright.ui.key.editor import KeyEditor
from fordwright.ui.shell.appearance import plain_tip, tone
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import (
    LazyView,
    TextLabel,
    bold_font,
    column,
    discard_page,
    holding,
    row,
)

PANEL_ID = "key"

_LIST_WIDTH = 260
_MOST_LISTED = 2000
_NOTHING_CHOSEN = (
    "Choose something in the list, or click a place, a crossing or a hex on the map, to write about it."
)


def _is_blank(key: Key, keyed: Keyed) -> bool:
    return keyed.is_blank and not key.writing_on(keyed).strip()


class KeyPanel(LazyView):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._document = window, window.document
        self._items: dict[KeyRef, QTreeWidgetItem] = {}
        self._listed: object = None
        self.editor: KeyEditor | None = None
        self.search = QLineEdit(placeholderText="Search names, hexes and notes", clearButtonEnabled=True)
        self.with_blanks = QCheckBox("Also what has no notes")
        self.list = QTreeWidget(columnCount=2)
        self._count, self._prompt = TextLabel(colour="muted"), TextLabel(_NOTHING_CHOSEN, "muted")
        self._scroll = QScrollArea(widgetResizable=True)
        self._lay_out()
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self.refresh)
        self.with_blanks.toggled.connect(self.refresh)
        self.list.currentItemChanged.connect(self._chosen)
        self._document.replaced.connect(self._start_afresh)
        self._document.settled.connect(self.refresh)
        self._document.selection_changed.connect(self.refresh)

    def take_keyboard(self) -> None:
        self._window.panels.bring_up(PANEL_ID)
        self.search.setFocus()
        self.search.selectAll()

    def redraw(self) -> None:
        picked = picked_entry(self._document)
        if self.editor and self.editor.ref != (picked and picked.ref):
            # What was typed belongs to the old editor. This may edit the map, and so redraw again.
            self.editor.commit()
        if (self.editor and self.editor.ref) != (picked and picked.ref):
            self._drop_editor()
            if picked:
                self.editor = KeyEditor(self._window, picked)
                self._scroll.setWidget(self.editor)
        if self.editor:
            self.editor.refresh()
        self._prompt.setVisible(self.editor is None)
        with QSignalBlocker(self.list):
            self._fill_list()
            if item := picked and self._items.get(picked.ref):
                self.list.setCurrentItem(item)
            else:
                self.list.selectionModel().clear()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In the search box, the arrows walk the list, and Enter goes on to the notes."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self._items):
            return False
        if event.key() not in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return False
        if self.list.currentItem() is None:
            self.list.setCurrentItem(next(iter(self._items.values())))
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            QApplication.sendEvent(self.list, event)
        elif self.editor:
            self.editor.form.fields["Notes"].setFocus()
        return True

    def _lay_out(self) -> None:
        self.list.setHeaderHidden(True)
        self.list.setIndentation(0)
        self.list.setUniformRowHeights(True)
        self.list.setStyleSheet("QTreeView::item {padding: 3px 0}")
        self.list.setAccessibleName("The key")
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        left = holding(column(self.search, self.list, self.with_blanks, self._count))
        left.setMaximumWidth(_LIST_WIDTH)
        both = row(left, column(self._prompt, self._scroll), spacing=10)
        both.setStretch(0, 1)
        both.setStretch(1, 2)
        self.setLayout(both)
        self.setContentsMargins(10, 8, 10, 8)

    def _fill_list(self) -> None:
        campaign, text = self._document.campaign, self.search.text()
        blanks = self.with_blanks.isChecked()
        if self._listed == (wanted := (campaign.levels, campaign.links, text, blanks)):
            return
        self._listed, key, scrolled = wanted, Key(campaign), self.list.verticalScrollBar().value()
        self.list.clear()
        self._items, total = {}, 0
        for map_ in campaign.levels:
            written = key.level(map_.id)
            if text.strip():
                found = written.search(text, key.writing_on)
            else:
                entries = written.entries.values()
                found = in_hex_order(map_, [it for it in entries if blanks or not _is_blank(key, it)])
            total += len(found)
            if found and len(campaign.levels) > 1:
                heading = QTreeWidgetItem(self.list, [map_.title or map_.id or "First level"])
                heading.setFlags(Qt.ItemFlag.NoItemFlags)
                heading.setFont(0, bold_font())
            for keyed in found[:_MOST_LISTED]:
                self._add(key, keyed, hex_number_for(map_, keyed))
        self.list.verticalScrollBar().setValue(scrolled)
        more = f" Search for those past the first {len(self._items):,}." * (total > len(self._items))
        self._count.say(f"{counted(total, 'entry', 'entries')}.{more}")

    def _add(self, key: Key, keyed: Keyed, where: str) -> None:
        title = (
            f"{keyed.title}: {first}" if keyed.kind == "hex" and (first := keyed.first_line) else keyed.title
        )
        item = QTreeWidgetItem(self.list, [title, "" if keyed.kind == "hex" else where or keyed.kind])
        item.setForeground(1, tone("muted"))
        if key.has_broken_link(keyed):
            item.setForeground(0, tone("bad"))
            item.setToolTip(0, plain_tip("It has a link that leads nowhere."))
        elif _is_blank(key, keyed):
            item.setForeground(0, tone("muted"))
        self._items[keyed.ref] = item

    def _chosen(self, item: QTreeWidgetItem | None) -> None:
        ref = next((ref for ref, listed in self._items.items() if listed is item), None)
        if keyed := ref and Key(self._document.campaign).get(ref):
            go_to_entry(self._window, keyed)

    def _start_afresh(self) -> None:
        self._drop_editor()
        self.search.clear()

    def _drop_editor(self) -> None:
        editor, self.editor = self.editor, None
        if editor:
            editor.form.blockSignals(True)
            discard_page(self._scroll, self._window.canvas)
