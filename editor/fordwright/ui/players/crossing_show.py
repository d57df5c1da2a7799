"""Sends the open crossing's plan or elevation to the players' screen."""

import math
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QDialogButtonBox

from fordwright.ui.players.presenter import Presenter
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.settings import settings
from fordwright.ui.shell.tasks import LatestTask
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import TextLabel, column
from fordwright.ui.widgets.fields import number_field
from fordwright.ui.workspace.launcher import WorkspaceLauncher

if TYPE_CHECKING:
    from fordwright.render.crossings.table.scene import CrossingScene
    from fordwright.ui.players.crossing_sheet import CrossingSheet

_DIAGONAL = "players/screen-inches"


class CrossingShow(QObject):
    def __init__(self, window: Window, presenter: Presenter, launcher: WorkspaceLauncher) -> None:
        super().__init__(window)
        self._window, self._presenter, self._launcher = window, presenter, launcher
        self._task = LatestTask(self)
        self._sheet: CrossingSheet | None = None
        self._asked: object = None
        launcher.changed.connect(self._refresh)
        presenter.thawed.connect(self._refresh)
        presenter.screen.closed.connect(self._stop)

    @property
    def view(self) -> str | None:
        """The name of the one that players are shown."""
        return (
            self._sheet.picture.name if self._sheet and self._presenter.screen.sheet is self._sheet else None
        )

    def toggle(self) -> None:
        """Send the view that is in use. If they have it already, give them the map back."""
        from fordwright.play.views.known_crossing import known_id_of

        workspace, status = self._launcher.workspace, self._window.status
        if workspace is None or self.view == workspace.view.picture.name:
            self._stop()
        elif known_id_of(workspace.state.subject) is None:
            status.refuse(
                "Players don't know of this crossing. Lift the fog over it, or stop it being secret."
            )
        else:
            if not self._presenter.is_open:
                self._presenter.toggle()
            from fordwright.ui.players.crossing_sheet import CrossingSheet  # Kept out of start-up.

            self._sheet, self._asked = (
                CrossingSheet(workspace.view.picture.name, workspace.state.options),
                None,
            )
            self._presenter.screen.show_sheet(self._sheet)
            self._refresh(even_if_frozen=True)
            status.say(f"Players see the {self.view}. The same key gives them the map back.")

    def ask_size(self) -> None:
        dialog, field = QDialog(self._window), number_field(5, 300, unit="in")
        dialog.setWindowTitle("The players' screen")
        given = [_diagonal()]
        field.show_value(given[0])
        field.edited.connect(given.append)
        field.box.setAccessibleName("Diagonal in inches")
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        buttons.accepted.connect(field.commit)
        buttons.accepted.connect(lambda: dialog.accept() if field.problem.isHidden() else None)
        buttons.rejected.connect(dialog.reject)
        words = (
            "Its diagonal, in inches. A square of a plan is then one inch. Leave it empty to fit the plan."
        )
        dialog.setLayout(column(TextLabel(words), field, buttons, spacing=8))
        dialog.setContentsMargins(12, 12, 12, 12)
        if dialogs.run(dialog):
            settings().setValue(_DIAGONAL, given[-1] or "")
            self._refresh()

    def _refresh(self, *, even_if_frozen: bool = False) -> None:
        workspace, screen = self._launcher.workspace, self._presenter.screen
        if workspace is None:
            self._stop()
        if workspace is None or self.view is None or (self._presenter.frozen and not even_if_frozen):
            return
        from fordwright.ui.players.crossing_sheet import players_scene  # Kept out of start-up.

        state, view = workspace.state, workspace.plan if self.view == "plan" else workspace.elevation
        sheet, inches, size = self._sheet, _diagonal(), screen.screen().size()
        assert sheet is not None
        inch = math.hypot(size.width(), size.height()) / inches if inches and view.is_plan else None
        sheet.options, sheet.square_px = state.options, inch
        sheet.follow(view.centre if view.is_zoomed else None, view.zoom)
        screen.update()

        def receive(scene: "CrossingScene | None") -> None:
            sheet.scene = scene
            screen.update()

        if state.subject is not self._asked:
            self._asked = state.subject
            self._task.request(partial(players_scene, state.subject), receive)

    def _stop(self) -> None:
        self._task.cancel()
        if self.view:
            self._presenter.screen.show_sheet(None)
        self._sheet = self._asked = None
        self._window.commands.refresh()


def _diagonal() -> float | None:
    try:
        inches = float(str(settings().value(_DIAGONAL)))
    except ValueError:
        return None
    return inches if 5 <= inches <= 300 else None
