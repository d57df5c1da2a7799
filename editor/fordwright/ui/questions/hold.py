"""Which fewest crossings must be held, or burnt, to shut one place off from another?"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QCheckBox, QFormLayout

from fordwright.core.words import counted
from fordwright.geometry.points import Point
from fordwright.model.party import LONE_TRAVELLER
from fordwright.model.positions import AtPlace
from fordwright.network.lookup import snap_stop
from fordwright.network.titles import heading_of
from fordwright.play.views.number_formats import duration
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.questions import marks
from fordwright.ui.questions.page import AnswerRow, Check, QuestionPage, choice_box, offer_choices
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import column

if TYPE_CHECKING:
    from fordwright.network.questions.minimum_cut import MinimumCut

_MOST_LISTED = 300


class HoldPage(QuestionPage["MinimumCut"]):
    id = "hold"
    title = "Hold"
    hint = "Click the place to shut off, and then the place to shut it off from."

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.inside, self.outside = (
            choice_box("Shut off", self.asked.emit),
            choice_box("From", self.asked.emit),
        )
        self.ways_only = QCheckBox("They keep to the ways")
        self.ways_only.clicked.connect(lambda: self.asked.emit())
        self._next_is_outside = False
        self._ends = ("", "")
        self._places: dict[str, tuple[str, Point]] = {}
        self._way_round = QPainterPath()
        form = QFormLayout()
        form.addRow("Shut off", self.inside)
        form.addRow("From", self.outside)
        layout = column(self.ways_only, self.summary, self.table, spacing=8)
        layout.insertLayout(0, form)
        self.setLayout(layout)

    def forget(self) -> None:
        super().forget()
        self._next_is_outside = False
        self.inside.clear()
        self.outside.clear()

    def pick(self, pointer: Pointer) -> str:
        position = snap_stop(self.host.document.map, pointer.point, max(0.5, 2 * pointer.reach))
        if not isinstance(position, AtPlace):
            return "Click a place."
        box = self.outside if self._next_is_outside else self.inside
        box.setCurrentIndex(box.findData(position.id))
        self._next_is_outside = not self._next_is_outside
        self.asked.emit()
        return ""

    def work(self) -> "Callable[[Check], MinimumCut] | None":
        document = self.host.document
        map, season, rules = document.map, document.campaign.season, document.rules
        places = sorted(map.places, key=lambda place: (place.name == "", place.title.casefold()))
        self._places = {place.id: (heading_of(map, place), map.locate(place.at)) for place in places}
        for box in (self.inside, self.outside):
            offer_choices(
                box, {"": "Choose a place"} | {id: title for id, (title, _) in self._places.items()}
            )
        self.ways_only.setVisible(map.grid is not None)
        self._ends = inside, outside = self.inside.currentData(), self.outside.currentData()
        if not (inside and outside) or inside == outside:
            self.summary.say("Choose two places, or take the Ask tool (I) and click one and then the other.")
            return None
        ways_only = self.ways_only.isChecked()

        def find(_: Check) -> "MinimumCut":
            from fordwright.network.questions.minimum_cut import minimum_cut  # Kept out of start-up.

            ends = AtPlace(inside), AtPlace(outside)
            return minimum_cut(map, season, rules, LONE_TRAVELLER, *ends, ways_only=ways_only)

        return find

    def tell(self, answer: "MinimumCut") -> None:
        inside, outside = (self._places[end][0] for end in self._ends)
        document = self.host.document
        linked = any(document.level in (link.start.level, link.end.level) for link in document.campaign.links)
        caveat = " Links between levels are not counted." * linked
        if route := answer.way_round:
            self._way_round = marks.path_of([self.host.canvas.view.along_ways(route.points)])
            self.summary.say(
                f"No crossings can shut {inside} off from {outside}. "
                f"The route shown needs none, and takes {duration(route.hours)}."
            )
        elif answer.crossings:
            count = counted(len(answer.crossings), "crossing")
            self.summary.say(f"Hold or burn {count}, and no route leads from {outside} to {inside}.{caveat}")
        else:
            self.summary.say(f"There is no route from {outside} to {inside} as it is.{caveat}")
        rows = [
            AnswerRow(one.title, "" if one.surveyed else "unsurveyed", one.point, one.id)
            for one in answer.crossings
        ]
        others = [(id, *self._places[id]) for id in answer.behind if id != self._ends[0]][:_MOST_LISTED]
        behind = [AnswerRow(title, "", point, ("place", id)) for id, title, point in others]
        self.list_rows(
            [
                *([AnswerRow("Hold or burn", icon=marks.swatch(marks.LOST)), *rows] if rows else ()),
                *([AnswerRow("Shut off with it", icon=marks.swatch(marks.FLOOD)), *behind] if behind else ()),
            ]
        )

    def paint(self, painter: QPainter, answer: "MinimumCut") -> None:
        canvas = self.host.canvas
        if answer.way_round:
            with marks.in_map_units(painter, canvas):
                marks.stroke(painter, self._way_round, marks.PAPER, 7)
                marks.stroke(painter, self._way_round, marks.DETOUR, 4)
        tags, spots = marks.Tags(painter, canvas), {id: point for id, (_, point) in self._places.items()}
        for place in (place for place in answer.behind if place in spots and place not in self._ends):
            marks.ring(painter, canvas.to_screen(spots[place]), 9, marks.FLOOD)
        for place, text, colour in zip(
            self._ends, ("shut off", "from"), (marks.FLOOD, marks.WORSE), strict=True
        ):
            if place in spots:
                marks.ring(painter, canvas.to_screen(spots[place]), 13, colour, heavy=True)
                tags.put_beside(canvas.to_screen(spots[place]), text, colour)
        for one in answer.crossings:
            marks.ring(painter, canvas.to_screen(one.point), 17, marks.LOST, heavy=one.id == self.chosen)
        for one in answer.crossings:
            marks.cross_out(painter, canvas.to_screen(one.point))
