"""One question at a time, answered in the background and shown over the map while the panel is up."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QHideEvent, QPainter
from PySide6.QtWidgets import QButtonGroup, QProgressBar, QPushButton, QStackedWidget

from fordwright.core.errors import InputError
from fordwright.ui.questions.chokepoints import ChokepointsPage
from fordwright.ui.questions.hold import HoldPage
from fordwright.ui.questions.page import Check, QuestionPage
from fordwright.ui.questions.reach import ReachPage
from fordwright.ui.questions.what_if import WhatIfPage
from fordwright.ui.shell.tasks import LatestTask, Progress
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import LazyView, column, holding, push_button, row


class AskPanel(LazyView):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window = window
        self._task = LatestTask(self)
        what_if = WhatIfPage(window)
        self.pages: list[QuestionPage[Any]] = [
            ReachPage(window),
            what_if,
            ChokepointsPage(window, partial(self._ask_about, what_if)),
            HoldPage(window),
        ]
        self._stack, self._tabs = QStackedWidget(), QButtonGroup(self)
        for number, page in enumerate(self.pages):
            self._stack.addWidget(page)
            tab = QPushButton(page.title)
            tab.setCheckable(True)
            tab.setChecked(not number)
            self._tabs.addButton(tab, number)
            page.asked.connect(self.refresh)
        self._tabs.idClicked.connect(self.turn_to)
        self._busy = holding(
            row(QProgressBar(minimum=0, maximum=0, textVisible=False), push_button("Stop", self._stop))
        )
        self._busy.hide()
        layout = column(row(*self._tabs.buttons(), spacing=2), self._stack, self._busy, spacing=8)
        layout.setContentsMargins(8, 8, 8, 8)
        self.setLayout(layout)

        window.document.replaced.connect(self._forget)
        window.document.settled.connect(self.refresh)
        window.document.rules_changed.connect(self.refresh)
        window.closed.connect(self._cancel)
        window.canvas.add_overlay(self._paint)

    @property
    def page(self) -> QuestionPage[Any]:
        return self.pages[self._stack.currentIndex()]

    @property
    def busy(self) -> bool:
        return self._task.busy

    def turn_to(self, number: int) -> None:
        self._stack.setCurrentIndex(number)
        self._tabs.button(number).setChecked(True)
        self.refresh()
        self._window.canvas.after_tool()

    def redraw(self) -> None:
        self._cancel()
        if work := self.page.work():
            self._task.request_stoppable(partial(self._answer, work), partial(self._receive, self.page))
            self._busy.setVisible(self.busy)
        else:
            self._clear(self.page)

    def hideEvent(self, event: QHideEvent) -> None:
        self._cancel()
        self.refresh()
        self._window.canvas.update()

    def _answer(self, work: Callable[[Check], object], progress: Progress) -> object:
        try:
            return work(partial(progress, 0))
        except InputError as error:
            return error

    def _receive(self, page: QuestionPage[Any], answer: object) -> None:
        self._busy.hide()
        if isinstance(answer, InputError):
            self._clear(page)
            page.summary.say(str(answer))
        else:
            page.answer = answer
            page.tell(answer)
            self._window.canvas.update()

    def _clear(self, page: QuestionPage[Any]) -> None:
        page.answer = None
        page.list_rows(())
        self._window.canvas.update()

    def _cancel(self) -> None:
        self._task.cancel()
        self._busy.hide()

    def _stop(self) -> None:
        self._cancel()
        self._clear(self.page)
        self.page.summary.say(f"Stopped. Press {self.page.title} to ask again.")

    def _forget(self) -> None:
        for page in self.pages:
            page.forget()
        self.refresh()

    def _ask_about(self, what_if: WhatIfPage, crossing_id: str) -> None:
        what_if.suppose_fallen(crossing_id)
        self.turn_to(self.pages.index(what_if))

    def _paint(self, painter: QPainter) -> None:
        if self.isVisible() and self.page.answer is not None:
            painter.save()
            self.page.paint(painter, self.page.answer)
            painter.restore()
