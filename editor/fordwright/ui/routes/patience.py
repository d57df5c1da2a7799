"""How long the window waits for a route after an edit, before it draws the edit alone."""

import time

from fordwright.ui.routes.question import Answer, RouteQuestion

_MOST_SECONDS, _MOST_IN_A_DRAG = 0.07, 0.03
_VERY_SLOW_SECONDS = 2
"""If all the routes take this long, one alone will be slow too."""


class Patience:
    """A quick route is worth waiting for, as it then shows in the same frame. A slow one is not."""

    def __init__(self) -> None:
        self._previewing = self._dragging = False
        self._last_took = 0.0

    @property
    def seconds(self) -> float:
        most = _MOST_IN_A_DRAG if self._dragging else _MOST_SECONDS
        return most if self._last_took < most else 0

    def follow(self, *, previewing: bool) -> None:
        """A drag is a preview that follows another."""
        self._dragging, self._previewing = self._previewing and previewing, previewing

    def timed_answer(self, question: RouteQuestion) -> Answer:
        start, answer = time.thread_time(), question.answer()
        took = time.thread_time() - start
        if question.only or took > _VERY_SLOW_SECONDS:
            self._last_took = took
        return answer
