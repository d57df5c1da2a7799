"""The export dialog: the choices beside a preview."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QHBoxLayout

from fordwright.core.errors import InputError
from fordwright.render.exports.subject import ExportSubject
from fordwright.ui.exports.form import ExportForm
from fordwright.ui.exports.preview import Preview
from fordwright.ui.exports.thumbnail import Thumbnail, thumbnail_of
from fordwright.ui.shell.tasks import LatestTask, Progress
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import TextLabel, column
from fordwright.ui.widgets.dialog_buttons import action_or_cancel

_SETTLE_MS = 120


class ExportDialog(QDialog):
    def __init__(self, window: Window, form: ExportForm) -> None:
        super().__init__(window)
        self.setWindowTitle("Export")
        self.resize(1060, 620)
        self._document = window.document
        self._task = LatestTask(self)
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self.form = form
        self.preview = Preview()
        self.summary = TextLabel()
        buttons, self._export = action_or_cancel(self, "Export…")
        form.setFixedWidth(330)
        self.summary.setFixedWidth(330)
        layout = QHBoxLayout(self)
        layout.setSpacing(14)
        layout.addLayout(column(form, None, self.summary, buttons, spacing=10))
        layout.addWidget(self.preview, 1)
        self._export.setDefault(True)
        self.finished.connect(self._stop)
        self.preview.dragged.connect(form.set_area)
        form.changed.connect(self._look_again)
        self._timer.timeout.connect(self._ask_for_thumbnail)
        self._look_again()
        form.kinds.setFocus()

    @property
    def busy(self) -> bool:
        return self._timer.isActive() or self._task.busy

    def _stop(self) -> None:
        self._timer.stop()
        self._task.cancel()

    def _look_again(self) -> None:
        self._stop()
        self._export.setEnabled(True)
        self.preview.show_thumbnail(self.preview.thumbnail, stale=True)
        self.summary.say("Drawing the preview…", "muted")
        self._timer.start()

    def _ask_for_thumbnail(self) -> None:
        try:
            options = self.form.options()
        except InputError as error:
            self._show(error)
            return
        document, kind, room = self._document, self.form.kind, self.preview.room
        subject = partial(ExportSubject, document.campaign, document.rules, document.folder, options)

        def thumbnail_or_error(progress: Progress) -> Thumbnail | InputError:
            try:
                return thumbnail_of(subject(), kind, room, progress)
            except InputError as error:
                return error

        self._task.request_stoppable(thumbnail_or_error, self._show)

    def _show(self, answer: Thumbnail | InputError) -> None:
        self._export.setEnabled(isinstance(answer, Thumbnail))
        if isinstance(answer, Thumbnail):
            self.preview.show_thumbnail(answer)
            self.summary.say(answer.summary, "muted")
        else:
            if self.form.kind.view:
                self.preview.show_thumbnail(None)
            self.summary.say(str(answer), "bad")
