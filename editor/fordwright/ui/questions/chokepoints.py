"""Which crossings are the chokepoints?"""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QColor, QPainter

from fordwright.model.features import Place
from fordwright.network.titles import title_of
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.questions import marks
from fordwright.ui.questions.page import AnswerRow, Check, QuestionPage
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import TextLabel, column, push_button

if TYPE_CHECKING:
    from fordwright.network.questions.traffic import Chokepoint, TrafficFlows

_LEAST_RADIUS, _MOST_RADIUS = 9, 32
_MOST_SHOWN = 200
_JOURNEYS_NAMED = 3


class ChokepointsPage(QuestionPage["TrafficFlows"]):
    id = "chokepoints"
    title = "Chokepoints"
    hint = "Click a ringed crossing to see who uses it."

    def __init__(self, window: Window, ask_what_if: Callable[[str], object]) -> None:
        super().__init__(window)
        self._detail = TextLabel()
        self._what_if = push_button("What if it is lost?", lambda: ask_what_if(str(self.chosen)))
        note = TextLabel(
            "Unless you state a toll income, a crossing's keeper takes the tolls of these travellers (G12).",
            "muted",
        )
        self.setLayout(column(self.summary, self.table, self._detail, self._what_if, note, spacing=8))
        self.table.currentItemChanged.connect(self._describe)
        self._describe()

    def pick(self, pointer: Pointer) -> str:
        points = self.answer.chokepoints[:_MOST_SHOWN] if self.answer else ()
        nearest = min(points, key=lambda one: math.dist(one.point, pointer.point), default=None)
        scale = self.host.canvas.viewport.pixels_per_unit
        if nearest is None or math.dist(nearest.point, pointer.point) * scale > _MOST_RADIUS:
            return "Click a ringed crossing. Nobody's fastest route uses the others."
        self.choose(nearest.id)
        return ""

    def work(self) -> "Callable[[Check], TrafficFlows]":
        map, rules = self.host.document.map, self.host.document.rules
        season = self.host.document.campaign.season

        def find(check: Check) -> "TrafficFlows":
            from fordwright.network.questions.traffic import traffic  # Kept out of start-up.

            return traffic(map, season, rules, check)

        return find

    def tell(self, answer: "TrafficFlows") -> None:
        if answer.settlements < 2:
            self.summary.say("Traffic runs between settlements, so the map needs two at least.")
        elif not answer.chokepoints:
            self.summary.say("No fastest route between two settlements uses a crossing.")
        else:
            self.summary.say(
                f"Traffic between {answer.settlements} settlements, by the fastest routes open today."
            )
        rows = [
            AnswerRow(
                one.title, f"{_count(one)}, {one.share:.0%}", one.point, one.id, marks.swatch(_colour(one))
            )
            for one in answer.chokepoints[:_MOST_SHOWN]
        ]
        self.list_rows([AnswerRow("Crossing", "travellers a quarter, share"), *rows] if rows else ())
        if rows and self.chosen is None:
            with QSignalBlocker(self.table):
                self.choose(rows[0].key)
        self._describe()

    def paint(self, painter: QPainter, answer: "TrafficFlows") -> None:
        canvas, shown = self.host.canvas, answer.chokepoints[:_MOST_SHOWN]
        tags = marks.Tags(painter, canvas)
        radii = [
            max(_LEAST_RADIUS, _MOST_RADIUS * math.sqrt(one.travellers / shown[0].travellers))
            for one in shown
        ]
        for one, radius in zip(shown, radii, strict=True):
            marks.ring(
                painter, canvas.to_screen(one.point), radius, _colour(one), heavy=one.id == self.chosen
            )
        for one in shown:
            tags.put_on(canvas.to_screen(one.point), _count(one), _colour(one))

    def _describe(self) -> None:
        points = self.answer.chokepoints if self.answer else ()
        one = next((one for one in points if one.id == self.chosen), None)
        self._what_if.setVisible(bool(one and one.surveyed))
        if one is None:
            self._detail.say("")
            return
        map = self.host.document.map
        pairs = (
            " – ".join(title_of(map, place) for end in journey[:2] if (place := map.find(Place, str(end))))
            for journey in one.journeys[:_JOURNEYS_NAMED]
        )
        only = " It is the only way over (shown in red)." if one.only_way else ""
        self._detail.say(f"{one.title} mostly carries {', '.join(pairs)}.{only}")


def _count(point: "Chokepoint") -> str:
    return f"{point.travellers:,.0f}" if point.travellers >= 1 else "<1"


def _colour(point: "Chokepoint") -> QColor:
    return marks.LOST if point.only_way else marks.DETOUR
