"""Keep whatever is the GM's off the screen that the players are looking at."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication, QWidget


class ScreenGuard(QObject):
    """Keeps the GM's windows off the players' screen, while their window has a screen to itself."""

    screen_lost = Signal()
    """The players' screen was unplugged."""

    def __init__(self, gm: QWidget, players: QWidget) -> None:
        super().__init__(gm)
        self._gm, self._players = gm, players
        self._theirs: QScreen | None = None
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        self._app = app
        app.screenRemoved.connect(self._screen_removed)

    def spare_screen(self) -> QScreen | None:
        """Return the screen that the players' window is on, or else any other that the GM is not using."""
        screens = (self._players.screen(), *QGuiApplication.screens())
        return next((screen for screen in screens if screen is not self._gm.screen()), None)

    def watch(self, screen: QScreen | None) -> None:
        self._theirs = None if screen is self._gm.screen() else screen
        self._app.removeEventFilter(self)
        if self._theirs:
            self._app.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and isinstance(watched, QWidget) and self._trespasses(watched):
            frame = watched.frameGeometry()
            frame.moveCenter(self._home().availableGeometry().center())
            watched.move(frame.topLeft())
        return False

    def _trespasses(self, widget: QWidget) -> bool:
        if self._theirs is None or not widget.isWindow() or widget is self._players:
            return False
        return self._theirs.geometry().intersects(widget.geometry())

    def _home(self) -> QScreen:
        screens = (self._gm.screen(), *QGuiApplication.screens())
        return next((screen for screen in screens if screen is not self._theirs), self._gm.screen())

    def _screen_removed(self, screen: QScreen) -> None:
        if self._theirs is None:
            return
        if screen is self._theirs:
            self.watch(None)
            self.screen_lost.emit()
        elif all(other is self._theirs or other is screen for other in QGuiApplication.screens()):
            # The GM's own screen has gone, and the system is about to move their windows to the players'.
            self.watch(None)
            for widget in QApplication.topLevelWidgets():
                if widget.isVisible() and widget is not self._players:
                    widget.showMinimized()
