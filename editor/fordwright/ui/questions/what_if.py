"""What if this bridge falls, or this river floods: who is cut off, and how long is the detour?"""

import math
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from fordwright.geometry.lines import foot_on, halfway
from fordwright.geometry.points import Point
from fordwright.model.features import NOTHING, Crossing, River
from fordwright.model.map import Map
from fordwright.model.party import LONE_TRAVELLER, Party
from fordwright.model.point_crawl import is_point_crawl
from fordwright.network.sites.survey import survey
from fordwright.network.titles import heading_of, title_of
from fordwright.play.groups import party_now
from fordwright.play.views.number_formats import duration, percent
from fordwright.render.colours import faded
from fordwright.rules.crossing import lies_in_river
from fordwright.rules.rulebook import Rulebook
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.questions import marks
from fordwright.ui.questions.page import AnswerRow, Check, QuestionPage, choice_box, offer_choices
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import TextLabel, column, row

if TYPE_CHECKING:
    from fordwright.network.questions.what_if import Aftermath, Detour

_FALLS, _FLOODS = "falls:", "floods:"


class WhatIfPage(QuestionPage["Aftermath"]):
    id = "what-if"
    title = "What if"
    hint = "Click a crossing to see it fall, or a river to see it flood. The map is not changed."

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._lines: dict[int, tuple[QPainterPath, QPainterPath]] = {}
        self._places: dict[str, tuple[str, Point]] = {}
        self._river = QPainterPath()
        self.event_box = choice_box("What happens", self.asked.emit)
        top = row(TextLabel("What if", wrap=False), self.event_box)
        top.setStretch(1, 1)
        self.traveller_box = choice_box("For whom", self.asked.emit)
        note = TextLabel("Nothing on the map is changed.", "muted")
        self.setLayout(column(top, self.traveller_box, self.summary, self.table, note, spacing=8))

    def suppose_fallen(self, crossing_id: str) -> None:
        self._offer(_FALLS + crossing_id)

    def pick(self, pointer: Pointer) -> str:
        map, view = self.host.document.map, self.host.canvas.view
        events, placements = self._offer(), survey(map).placements
        reach = max(2 * pointer.reach, view.symbol_radius(self.host.canvas.viewport.pixels_per_unit))

        def gap(thing: Crossing | River) -> float:
            if isinstance(thing, Crossing) and thing.at is not None:
                return math.dist(placements[thing.id].point, pointer.point)
            return foot_on(view.curve_of(thing), pointer.point).gap

        near = [
            (isinstance(thing, River), far, key)
            for key, thing in events.items()
            if (far := gap(thing)) <= reach
        ]
        if not near:
            return "Click a crossing, or a river that can flood."
        self._offer(min(near)[2])
        self.asked.emit()
        return ""

    def work(self) -> "Callable[[Check], Aftermath] | None":
        map, rules = self.host.document.map, self.host.document.rules
        season = self.host.document.campaign.season
        thing = self._offer().get(self.event_box.currentData())
        party = self._traveller()
        if thing is None:
            self.summary.say("The map has no crossing that could fall, and no river that could flood.")
            return None
        self._river = marks.path_of(
            [self.host.canvas.view.curve_of(thing)] if isinstance(thing, River) else []
        )

        def find(check: Check) -> "Aftermath":
            from fordwright.network.questions.what_if import (  # Kept out of start-up.
                if_it_falls,
                if_it_floods,
            )

            if isinstance(thing, River):
                return if_it_floods(map, season, rules, thing, check, party)
            return if_it_falls(map, season, rules, thing, check, party)

        return find

    def _traveller(self) -> Party:
        """Return the chosen party.

        Only a boat changes what is cut off, so only parties with one are offered.
        """
        campaign = self.host.document.campaign
        afloat = {it.id: now for it in campaign.parties if (now := party_now(campaign, it.id)).boat}
        labels = {id: f"For {party.title}, with their boat" for id, party in afloat.items()}
        offer_choices(self.traveller_box, {"": "For an ordinary traveller", **labels}, None)
        self.traveller_box.setEnabled(bool(afloat))
        return afloat.get(self.traveller_box.currentData(), LONE_TRAVELLER)

    def tell(self, answer: "Aftermath") -> None:
        map = self.host.document.map
        self._places = {place.id: (heading_of(map, place), map.locate(place.at)) for place in map.places}
        self._lines = {}
        self.summary.say(self._gist(answer))
        self.list_rows(self._listing(map, answer))

    def paint(self, painter: QPainter, answer: "Aftermath") -> None:
        canvas, tags = self.host.canvas, marks.Tags(painter, self.host.canvas)
        chosen = self.chosen if isinstance(self.chosen, int) else 0
        detour = answer.detours[chosen] if chosen < len(answer.detours) else None
        with marks.in_map_units(painter, canvas):
            marks.stroke(painter, self._river, faded(marks.FLOOD, 0.43), 16)
            if detour:
                if chosen not in self._lines:
                    old, new = (marks.path_of([canvas.view.along_ways(route.points)]) for route in detour[1:])
                    self._lines[chosen] = old, new
                old, new = self._lines[chosen]
                marks.stroke(painter, old, marks.PAPER, 5)
                marks.stroke(painter, old, marks.USUAL, 2.5, Qt.PenStyle.DotLine)
                marks.stroke(painter, new, marks.PAPER, 7.5)
                marks.stroke(painter, new, marks.DETOUR, 4.5)
        if detour:
            tags.add(
                canvas.to_screen(halfway(detour.after.points)[0]) - QPointF(0, 8),
                _extra(detour),
                marks.DETOUR,
            )
        for change in answer.changes:
            spot = canvas.to_screen(change.point)
            if change.after:
                marks.ring(painter, spot, 14, marks.WORSE)
                tags.add(spot - QPointF(0, 16), percent(change.after), marks.WORSE)
            else:
                marks.cross_out(painter, spot)
        for place in answer.cut_off:
            marks.ring(
                painter, canvas.to_screen(self._places[place][1]), 15, marks.LOST, heavy=place == self.chosen
            )

    def _offer(self, wanted: str | None = None) -> dict[str, Crossing | River]:
        map = self.host.document.map
        crossings = sorted(
            (
                one
                for one in map.crossings
                if one.kind != NOTHING and not lies_in_river(self.host.document.rules, one.kind)
            ),
            key=_by_name,
        )
        rivers = sorted(
            (one for one in map.rivers if one.kind == "water" and one.size != "stream"), key=_by_name
        )
        labels = {
            _FALLS + one.id: f"{title_of(map, one)} {_undoing(self.host.document.rules, one)}"
            for one in crossings
        }
        offer_choices(
            self.event_box,
            labels | {_FLOODS + one.id: f"{title_of(map, one)} floods" for one in rivers},
            wanted,
        )
        return {_FALLS + one.id: one for one in crossings} | {_FLOODS + one.id: one for one in rivers}

    def _gist(self, answer: "Aftermath") -> str:
        if not answer.changes:
            return "Nothing changes: no crossing that is open today would be lost, or be any riskier."
        if all(change.after for change in answer.changes):
            return "No crossing is lost, but some are riskier."
        count = len(answer.cut_off)
        if count:
            who = f"{self._places[answer.cut_off[0]][0]} is" if count == 1 else f"{count} places are"
            return f"{who} cut off."
        if answer.severed:
            return "No place is cut off, but there is no other way to the far bank."
        worst = max(answer.detours, key=lambda detour: detour.extra_hours, default=None)
        return "Nobody is cut off." + (
            f" The longest detour adds {duration(worst.extra_hours)}." if worst else ""
        )

    def _listing(self, map: Map, answer: "Aftermath") -> Iterator[AnswerRow]:
        if answer.changes:
            yield AnswerRow("Crossings", "chance of getting over")
        for change in answer.changes:
            odds = f"{percent(change.before)} → {percent(change.after)}" if change.after else "lost"
            yield AnswerRow(change.title, odds, change.point, (change.id,))
        if answer.cut_off:
            yield AnswerRow("Cut off", icon=marks.swatch(marks.LOST))
        for place in answer.cut_off:
            yield AnswerRow(self._places[place][0], "", self._places[place][1], place)
        if answer.detours:
            yield AnswerRow("Detours", "extra", icon=marks.swatch(marks.DETOUR))
        for number, detour in enumerate(answer.detours):
            name = (
                " – ".join(self._places[end][0] for end in detour.ends)
                if detour.ends
                else "From bank to bank"
            )
            further = detour.after.distance - detour.before.distance
            distance = f"{'+' if further >= 0 else '−'}{map.scale.describe(abs(further))}"
            cost = _extra(detour) if is_point_crawl(map) else f"{_extra(detour)}, {distance}"
            yield AnswerRow(name, cost, halfway(detour.after.points)[0], number)


def _by_name(thing: Crossing | River) -> tuple[bool, str]:
    return not thing.name, thing.title.casefold()


def _extra(detour: "Detour") -> str:
    return f"+{duration(max(0, detour.extra_hours))}"


def _undoing(rules: Rulebook, crossing: Crossing) -> str:
    is_bridge = any(rules.kind(kind).symbol.endswith("bridge") for kind in rules.lineage(crossing.kind))
    return "falls" if is_bridge else "is lost"
