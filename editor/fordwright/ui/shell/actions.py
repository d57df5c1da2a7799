"""The one table of actions, which feeds the menus, enablement and the list of shortcuts."""

from bisect import bisect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from fordwright.ui.shell.appearance import icon
from fordwright.ui.shell.mode import Mode

MENUS = ("File", "Edit", "View", "Tools", "Map", "Play", "Rules", "Help")


@dataclass(frozen=True)
class Action:
    id: str
    text: str
    run: Callable[[], object]
    menu: str | None = None
    """One of MENUS, or `View/Theme` for a submenu."""
    group: int = 50
    """Lower groups come first in a menu, with a line between groups."""
    shortcut: str | QKeySequence.StandardKey | tuple[str, ...] = ()
    icon: str | None = None
    modes: Mode = Mode.BOTH
    enabled: Callable[[], bool] | None = None
    checked: Callable[[], bool] | None = None


class ActionTable:
    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self._mode = Mode.PREPARE
        self._rows: dict[str, tuple[Action, QAction]] = {}
        self._diverted: Mapping[str, Callable[[], object] | None] = {}
        self._menus = {name: window.menuBar().addMenu(f"&{name}") for name in MENUS}
        self._groups: dict[str, list[tuple[int, QAction]]] = {name: [] for name in MENUS}
        for menu in self._menus.values():
            menu.aboutToShow.connect(self.refresh)

    def __getitem__(self, action_id: str) -> QAction:
        return self._rows[action_id][1]

    def __iter__(self) -> Iterator[tuple[Action, QAction]]:
        return iter(self._rows.values())

    def add(self, action: Action) -> QAction:
        if action.id in self._rows:
            raise ValueError(f"Two actions are called {action.id}")
        item = QAction(action.text, self._window)
        item.setObjectName(action.id)
        item.setCheckable(action.checked is not None)
        item.setShortcuts(_keys(action.shortcut))
        if action.icon:
            item.setIcon(icon(action.icon))
        if not item.shortcut().isEmpty():
            item.setToolTip(f"{item.iconText()} ({shortcut_text(item.shortcut())})")
        item.triggered.connect(lambda: self._run(action))
        self._window.addAction(item)
        self._rows[action.id] = action, item
        if action.menu:
            self._place(item, action.menu, action.group)
        self._refresh_one(action, item)
        return item

    def submenu(self, path: str, group: int = 50) -> QMenu:
        """Find or make `View/Theme`. For entries that vary, fill it when it is about to show."""
        if path not in self._menus:
            parent, _, name = path.rpartition("/")
            self._menus[path], self._groups[path] = QMenu(name, self._window), []
            self._place(self._menus[path].menuAction(), parent, group)
        return self._menus[path]

    def set_mode(self, mode: Mode) -> None:
        self._mode = mode
        self.refresh()

    def divert(self, actions: Mapping[str, Callable[[], object] | None]) -> None:
        """Redirect the actions with these ids, or for None disable them, until the next call."""
        self._diverted = actions
        self.refresh()

    def refresh(self) -> None:
        for action, item in self._rows.values():
            self._refresh_one(action, item)

    def _refresh_one(self, action: Action, item: QAction) -> None:
        if action.id in self._diverted:
            item.setEnabled(self._diverted[action.id] is not None)
        else:
            item.setEnabled(self._mode in action.modes and (action.enabled is None or action.enabled()))
        if action.checked:
            item.setChecked(action.checked())

    def _run(self, action: Action) -> None:
        (self._diverted.get(action.id) or action.run)()
        self.refresh()

    def _place(self, item: QAction, path: str, group: int) -> None:
        menu = self.submenu(path, group)
        entries = self._groups[path]
        index = bisect(entries, group, key=lambda entry: entry[0])
        added = [(group, item)]
        # A line counts as the first entry of the group below it.
        if entries and (index == 0 or entries[index - 1][0] != group):
            line = QAction(menu)
            line.setSeparator(True)
            added = [(group, line), *added] if index else [*added, (entries[0][0], line)]
        for _, action in added:
            if index < len(entries):
                menu.insertAction(entries[index][1], action)
            else:
                menu.addAction(action)
        entries[index:index] = added


def shortcut_text(keys: QKeySequence) -> str:
    return keys.toString(QKeySequence.SequenceFormat.NativeText)


def _keys(shortcut: str | QKeySequence.StandardKey | tuple[str, ...]) -> list[QKeySequence]:
    if isinstance(shortcut, QKeySequence.StandardKey):
        return QKeySequence.keyBindings(shortcut)
    return [QKeySequence(keys) for keys in ((shortcut,) if isinstance(shortcut, str) else shortcut)]
