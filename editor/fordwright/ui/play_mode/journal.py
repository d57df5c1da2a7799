"""The journal by day, with the GM's own notes, and its export."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QMenu

from fordwright.core.errors import InputError
from fordwright.core.sharing import RunningMap
from fordwright.formats.atomic import write_atomically
from fordwright.model.game import JournalEntry
from fordwright.play import journal
from fordwright.ui.files.files import Files
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.log import Log, by_day
from fordwright.ui.travel.referee import Referee
from fordwright.ui.widgets.basic import LazyView, column, flat_button, give_menu, offer, push_button, row
from fordwright.ui.widgets.fields import ComboBox

_LATEST_LINES = 400
_day_of = attrgetter("time.day")
_days_of: RunningMap[JournalEntry, int] = RunningMap(_day_of)


class JournalPanel(LazyView):
    def __init__(self, window: Window, referee: Referee, files: Files) -> None:
        super().__init__()
        self._referee = referee
        self._files = files
        self._window = window
        self._editing: JournalEntry | None = None
        self._afterwards: Callable[[], None] | None = None
        self._listed: list[int] = []
        self._days = ComboBox()
        self._days.setAccessibleName("Day")
        self._days.setMinimumContentsLength(10)
        self._days.addItem("Latest days")
        self.log = Log(window.document, window.status, referee, self._days)
        self._note = QLineEdit(placeholderText="Write a note (Ctrl+J)")
        self._shared = QCheckBox("Players may read it")
        self._keep = push_button("Add", self._keep_note)
        export = flat_button("Export", "export-variant", "Save the journal as Markdown")
        give_menu(export, self._offer_exports)
        lines = column(self.log, row(self._note, self._keep), row(self._shared, None, export))
        lines.setContentsMargins(8, 6, 8, 6)
        self.setLayout(lines)
        self._note.returnPressed.connect(self._keep_note)
        self._days.activated.connect(self.refresh)
        self.log.note_opened.connect(self.edit_note)
        self.log.finished.connect(window.canvas.setFocus)
        window.document.settled.connect(self.refresh)

    def redraw(self) -> None:
        campaign = self._window.document.campaign
        entries = campaign.game.journal if campaign.game else ()
        days = _days_of(entries)
        self._list_days(sorted(set(days)))
        if (chosen := self._days.currentData()) is None:
            shown = sorted(entries[-_LATEST_LINES:], key=_day_of)
        else:
            shown = [entry for entry, day in zip(entries, days, strict=True) if day == chosen]
        self.log.show_lines(by_day(campaign, shown))
        if self._editing and not (campaign.game and self._editing in campaign.game.journal):
            self._stop_editing()

    def _list_days(self, days: list[int]) -> None:
        """Update the list of days in place, since a step usually only adds to it and it can be very long."""
        chosen = self._days.currentData()
        while self._listed != days[: len(self._listed)]:
            self._days.removeItem(len(self._listed))
            self._listed.pop()
        for day in days[len(self._listed) :]:
            self._days.addItem(f"Day {day}", day)
        self._listed = days
        self._days.setCurrentIndex(days.index(chosen) + 1 if chosen in days else 0)

    def write_note(self, then: Callable[[], None] | None) -> None:
        """Focus the box for a note. `then` is called once the note is kept or dropped."""
        self._window.panels.bring_up("journal")
        self._afterwards = then
        self._note.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._finish()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._afterwards = None

    def edit_note(self, note: JournalEntry) -> None:
        self._editing = note
        self._note.setText(note.text)
        self._note.setPlaceholderText("An empty note is removed")
        self._shared.setChecked(not note.secret)
        self._keep.setText("Change")
        self._note.setFocus()

    def _stop_editing(self) -> None:
        self._editing = None
        self._note.clear()
        self._note.setPlaceholderText("Write a note (Ctrl+J)")
        self._shared.setChecked(False)
        self._keep.setText("Add")

    def _keep_note(self) -> None:
        text, secret, old = self._note.text(), not self._shared.isChecked(), self._editing
        referee = self._referee
        if old:
            kept = referee.act(
                "Change a note", lambda campaign, *_: journal.edit_note(campaign, old, text, secret)
            )
        else:
            kept = referee.act(
                "Write a note", lambda campaign, rules, _: journal.add_note(campaign, rules, text, secret)
            )
        if kept:
            self._finish()

    def _finish(self) -> None:
        self._stop_editing()
        (self._afterwards or self._window.canvas.setFocus)()

    def _offer_exports(self, menu: QMenu) -> None:
        offer(menu, "For the GM…", partial(export_journal, self._window, self._files, players=False))
        offer(menu, "For the players…", partial(export_journal, self._window, self._files, players=True))
        with_dice = partial(export_journal, self._window, self._files, players=True, dice=True)
        offer(menu, "For the players, with the dice…", with_dice)


def export_journal(window: Window, files: Files, *, players: bool, dice: bool = False) -> None:
    # Kept out of start-up.
    from fordwright.formats.journal import journal_markdown, recap_markdown
    from fordwright.play.views.redaction import redact

    document = window.document
    name = f"{document.path.stem + ' ' if document.path else ''}journal{' for players' if players else ''}.md"
    start = files.start_folder() / name
    if path := dialogs.save_path(window, "Export the journal", start, "Markdown (*.md)"):
        campaign = document.campaign
        text = (
            recap_markdown(redact(campaign, document.rules), dice=dice)
            if players
            else journal_markdown(campaign)
        )
        try:
            write_atomically(path, text.encode())
        except InputError as error:
            dialogs.error(window, "The journal was not exported.", error)
        else:
            window.status.say(f"Exported the journal to {path.name}.")
