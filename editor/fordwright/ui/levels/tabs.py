"""A tab for each level, at the foot of the window. A campaign with one map has none."""

from PySide6.QtCore import QPoint, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtWidgets import QMenu, QTabBar, QToolBar

from fordwright.model.edits.levels import level_title
from fordwright.play.groups import group_title, groups_on
from fordwright.ui.levels.editing import move_level, position_of_level
from fordwright.ui.shell.appearance import icon, plain_caption, plain_tip
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import pop_up

_LONGEST_TITLE = 200
"""In pixels."""


class LevelTabs(QToolBar):
    def __init__(self, window: Window) -> None:
        super().__init__("Levels", movable=False, iconSize=QSize(16, 16))
        self._window, self._document = window, window.document
        self.tabs = QTabBar(shape=QTabBar.Shape.RoundedSouth, expanding=False, drawBase=False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.addWidget(self.tabs)
        self.addAction(window.commands["level.new"])
        window.addToolBar(Qt.ToolBarArea.BottomToolBarArea, self)
        self.tabs.currentChanged.connect(self._choose)
        self.tabs.tabMoved.connect(lambda: QTimer.singleShot(0, self, self._reorder))
        self.tabs.tabBarDoubleClicked.connect(lambda: window.commands["level.rename"].trigger())
        self.tabs.customContextMenuRequested.connect(self._offer_menu)
        self._document.settled.connect(self._show)
        window.mode_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        campaign, tabs = self._document.campaign, self.tabs
        self.setVisible(len(campaign.levels) > 1)
        tabs.setMovable(self._window.mode is Mode.PREPARE)
        with QSignalBlocker(tabs):
            while tabs.count() > len(campaign.levels):
                tabs.removeTab(tabs.count() - 1)
            while tabs.count() < len(campaign.levels):
                tabs.addTab("")
            for index, map in enumerate(campaign.levels):
                here = ", ".join(
                    group_title(campaign, it) for it in groups_on(campaign) if it.level == map.id
                )
                title = self.fontMetrics().elidedText(
                    level_title(map), Qt.TextElideMode.ElideRight, _LONGEST_TITLE
                )
                facts = (level_title(map), f"Id: {map.id}" * bool(map.id), f"Here: {here}" * bool(here))
                tabs.setTabText(index, plain_caption(title))
                tabs.setTabIcon(index, icon("account-multiple" if here else "map-outline"))
                tabs.setTabToolTip(index, plain_tip("\n".join(filter(None, facts))))
                tabs.setTabData(index, map.id)
            tabs.setCurrentIndex(position_of_level(self._document))

    def _choose(self, index: int) -> None:
        if (level := self.tabs.tabData(index)) != self._document.level:
            self._document.show_level(level)

    def _reorder(self) -> None:
        if (to := self.tabs.currentIndex()) != position_of_level(self._document):
            move_level(self._document, to)

    def _offer_menu(self, at: QPoint) -> None:
        def fill(menu: QMenu) -> None:
            menu.addActions(self._window.commands.submenu("Map/Levels").actions())

        if (index := self.tabs.tabAt(at)) >= 0:
            self.tabs.setCurrentIndex(index)
        pop_up(self.tabs, fill, at_pointer=True)
