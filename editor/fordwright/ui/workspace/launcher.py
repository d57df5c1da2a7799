"""The ways into a crossing's workspace, and back to the map.

The workspace itself is imported when it is first opened, to keep it out of start-up.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QFont, QShortcut
from PySide6.QtWidgets import QApplication, QMenu

from fordwright.model.features import Crossing
from fordwright.model.map import Ref
from fordwright.model.party import Party
from fordwright.network.titles import heading_of
from fordwright.rules.crossing import lies_in_river
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.window import StandIn, Window
from fordwright.ui.widgets.basic import discard, offer, pop_up_over

if TYPE_CHECKING:
    from fordwright.ui.workspace.workspace import Workspace

OPENING_TOOLS = ("select", "route", "travel")
"""With these in hand, a double click opens a crossing."""

_ZOOM_STEP = 1.5
_TABS_FOR_THE_MAP = ("sites", "ask")
_FOR_THE_MAP = ("tool.", "edit.")
"""The ids of actions that work on the canvas begin so."""


class WorkspaceLauncher(QObject):
    made = Signal(object)
    """A new workspace, which other features can add to before it is shown."""
    opened = Signal(object)
    """The party whose card it was opened from, or None."""
    changed = Signal()
    """It was opened or closed, or shows something else."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._document = window, window.document
        self.workspace: Workspace | None = None
        self._tab_before: str | None = None
        self._tool_before = ""
        window.document.settled.connect(self._follow)
        window.document.replaced.connect(self.close)
        window.canvas.tool_used.connect(self._follow_tool)
        window.panels.currentChanged.connect(self._follow_tab)

    def open(self, crossing_id: str, party_id: str | None = None) -> None:
        crossing = self._window.document.committed.find(Crossing, crossing_id)
        if crossing and lies_in_river(self._window.document.rules, crossing.kind):
            self._window.status.refuse("Nothing is built at rapids or falls, so there is no plan to open.")
            return
        if not (self.workspace and self.workspace.state.subject.crossing.id == crossing_id):
            self.close()
            self._make(crossing_id)
        self.opened.emit(self.party(party_id))

    def close(self) -> None:
        if self.workspace is None:
            return
        self._window.finish_typing()
        workspace, self.workspace = self.workspace, None
        window, in_own_tab = (
            self._window,
            self._window.panels.current_id in [it.id for it in workspace.panels],
        )
        window.show_in_place_of_map(None)
        window.commands.divert({})
        window.panels.set_aside(())
        for panel in workspace.panels:
            window.panels.remove(panel.id)
            discard(panel.widget)
        if in_own_tab and self._tab_before:
            window.panels.bring_up(self._tab_before)
        discard(workspace)
        self.changed.emit()

    def open_selected(self) -> None:
        """Open the selected crossing, or the one where a party is halted, or else offer a choice."""
        crossings = self._built_crossings()
        selected = [
            crossing
            for crossing in self._document.committed.crossings
            if Ref.to(crossing) in self._document.selection
        ]
        halted = self._halted()
        # In Play, and between rolls, a selection is only left over from earlier, unless the Key tab shows it.
        playing = self._window.mode is Mode.PLAY or self._journey_is_rolling()
        left_over = playing and self._window.panels.current_id != "key"
        if self.workspace is None and (left_over or not selected) and len(halted) == 1:
            self.open(*halted[0])
        elif self.workspace is None and (selected or len(crossings) == 1):
            self.open((selected or crossings)[0].id)
        else:
            pop_up_over(self.workspace or self._window.canvas, self._offer_crossings)

    def party(self, party_id: str | None) -> Party | None:
        """Find the party for a card's id, which may be that of a group that has split off."""
        campaign = self._document.campaign
        group = campaign.game.group(party_id) if campaign.game and party_id else None
        return campaign.find_party(group.party if group else party_id or "")

    def _make(self, crossing_id: str) -> None:
        from fordwright.play.closeups.opening import subject_of
        from fordwright.ui.workspace.workspace import Workspace

        window, document = self._window, self._document
        window.finish_typing()
        window.canvas.tool.cancel()
        subject = subject_of(document.campaign, document.rules, document.level, crossing_id)
        if subject is None:
            return
        document.select([Ref(Crossing, crossing_id)])
        self._tab_before, workspace = window.panels.current_id, Workspace(window, subject)
        self.made.emit(workspace)
        for panel in workspace.panels:
            panel.widget.setFont(_plain_font())
            window.panels.add(panel)
        window.panels.set_aside(_TABS_FOR_THE_MAP)
        self.workspace = workspace
        workspace.state.gone.connect(self.close)
        workspace.state.changed.connect(self.changed)
        workspace.view_changed.connect(self.changed)
        window.show_in_place_of_map(StandIn(workspace, workspace.hint, self._escape))
        # A journey stays in view, so that it can be rolled for beside the picture.
        travelling = window.mode is Mode.PLAY and (len(workspace.panels) == 1 or self._journey_is_rolling())
        window.panels.bring_up("travel" if travelling else workspace.panels[-1].id)
        self._follow_tab()
        if not (document.campaign.game and document.campaign.game.pending):
            workspace.setFocus()
        self.changed.emit()

    def _journey_is_rolling(self) -> bool:
        game = self._document.campaign.game
        return bool(game and game.pending and game.steps and game.steps[-1].command.group)

    def _follow(self) -> None:
        if self.workspace:
            self.workspace.state.follow()
            self._window.show_hint()
            self._window.status.set_whereabouts("")

    def _follow_tab(self) -> None:
        if (workspace := self.workspace) is None:
            return
        window = self._window
        workspace.state.set_designing(window.panels.current_id == "design")
        workspace.tab_changed.emit()
        tab = window.panels.currentWidget()
        own = tab.findChildren(QShortcut) if tab in [it.widget for it in workspace.panels] else []
        keys = [shortcut.key() for shortcut in own]
        diverted: dict[str, Callable[[], object] | None] = {
            action.id: None
            for action, item in window.commands
            if action.id.startswith(_FOR_THE_MAP) or any(key in keys for key in item.shortcuts())
        }
        diverted["edit.delete"] = workspace.remove_selected
        diverted["export"] = window.commands["crossing.export"].trigger
        diverted["zoom.in"] = lambda: workspace.view.zoom_by(_ZOOM_STEP)
        diverted["zoom.out"] = lambda: workspace.view.zoom_by(1 / _ZOOM_STEP)
        diverted["zoom.fit"] = lambda: workspace.view.fit()
        window.commands.divert(diverted)
        window.show_hint()

    def _follow_tool(self) -> None:
        """A button in a panel can take up a tool, which needs the map."""
        tool, before = self._window.canvas.tool.id, self._tool_before
        self._tool_before = tool
        if tool not in (before, *OPENING_TOOLS):
            self.close()

    def _escape(self) -> None:
        if self.workspace and not any(cancel() for cancel in self.workspace.cancellers):
            self.close()

    def _halted(self) -> list[tuple[str, str]]:
        """The ids of each crossing at which a group waits, and of that group."""
        from fordwright.play.travel.situation import situation

        campaign, rules = self._document.campaign, self._document.rules
        groups = campaign.game.now.groups if campaign.game else ()
        found = (situation(campaign, rules, it.id) for it in groups if it.level == self._document.level)
        return [(at.crossing.id, at.group.id) for at in found if at and at.crossing]

    def _built_crossings(self) -> list[Crossing]:
        rules = self._document.rules
        return [it for it in self._document.committed.crossings if not lies_in_river(rules, it.kind)]

    def _offer_crossings(self, menu: QMenu) -> None:
        map = self._document.committed
        menu.addAction("Open the crossing").setEnabled(False)
        menu.addSeparator()
        for crossing in self._built_crossings():
            offer(menu, heading_of(map, crossing), partial(self.open, crossing.id))


def _plain_font() -> QFont:
    """The workspace's tabs are too full for Play's larger type."""
    font = QFont()
    font.setPointSizeF(QApplication.font().pointSizeF())
    return font
