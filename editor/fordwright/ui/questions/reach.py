"""How far can the party get in one, two or three days, in this season?"""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, get_args

from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtWidgets import QFormLayout

from fordwright.geometry.points import Point
from fordwright.model.features import Season
from fordwright.model.map import Map
from fordwright.model.positions import AtPlace, Position
from fordwright.network.graph.routes import Location
from fordwright.network.link_titles import address_title
from fordwright.network.lookup import describe_position, snap_stop
from fordwright.network.titles import heading_of
from fordwright.play.groups import group_title, groups_on, party_now
from fordwright.play.views.number_formats import duration
from fordwright.play.views.tokens import tokens_on
from fordwright.render.colours import faded
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.questions import marks
from fordwright.ui.questions.page import AnswerRow, Check, QuestionPage, choice_box, offer_choices
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import column, row

if TYPE_CHECKING:
    from fordwright.network.questions.reach_over_links import CampaignReach as Reach

_COLOURS = (QColor("#11694f"), QColor("#2456b3"), QColor("#8a2f9e"))
_SPANS = {"day": "1, 2 and 3 days", "hour": "1, 2 and 3 hours"}
_BEYOND = QColor(30, 24, 16, 90)
_TINT = 0.204
_PARTY, _CLICKED, _PLACE = "party", "clicked", "place:"
_MOST_LISTED = 300


class ReachPage(QuestionPage["Reach"]):
    id = "reach"
    title = "Reach"
    hint = "Click where the party sets out from."

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._clicked: Position | None = None
        self._shapes: list[tuple[QPainterPath, QPainterPath]] = []
        self._spots: dict[str, Point] = {}
        self.party, self.start = choice_box("Party", self.asked.emit), choice_box("From", self.asked.emit)
        self.season, self.span = choice_box("Season", self.asked.emit), choice_box("Time", self.asked.emit)
        offer_choices(self.span, _SPANS)
        form = QFormLayout()

        form.addRow("Party", self.party)
        form.addRow("From", self.start)
        form.addRow("In", row(self.span, self.season))
        layout = column(self.summary, self.table, spacing=8)
        layout.insertLayout(0, form)
        self.setLayout(layout)

    def forget(self) -> None:
        super().forget()
        self._clicked = None
        for box in (self.party, self.start, self.season):
            box.clear()

    def pick(self, pointer: Pointer) -> str:
        map = self.host.document.map
        position = snap_stop(map, pointer.point, max(0.35, 2 * pointer.reach))
        if position is None:
            return "Click a hex on the map." if map.grid else "Click a place or a way."
        self._clicked = None if isinstance(position, AtPlace) else position
        self._offer_starts(map, _PLACE + position.id if isinstance(position, AtPlace) else _CLICKED)
        self.asked.emit()
        return ""

    def work(self) -> "Callable[[Check], Reach] | None":
        map, rules = self.host.document.map, self.host.document.rules
        campaign = self.host.document.campaign
        season = campaign.season
        parties = {party.id: party.title for party in campaign.parties or (campaign.first_party,)}
        offer_choices(
            self.party, parties | {group.id: group_title(campaign, group) for group in groups_on(campaign)}
        )
        seasons = {season: season.capitalize() for season in get_args(Season)}
        offer_choices(self.season, {"now": f"This {season}", **seasons})
        start = self._offer_starts(map).get(self.start.currentData())
        if start is None:
            self.summary.say("Take the Ask tool (I), and click where the party sets out from.")
            return None
        party = party_now(campaign, self.party.currentData())
        if self.season.currentData() != "now":
            season = self.season.currentData()
        unit = float(rules.number("T1.hours_per_day")) if self.span.currentData() == "day" else 1.0

        def find(_: Check) -> "Reach":
            from fordwright.network.questions.reach import reach  # Kept out of start-up.
            from fordwright.network.questions.reach_over_links import with_links

            found = reach(
                map, season, rules, party, start, [unit * count for count in range(1, len(_COLOURS) + 1)]
            )
            return with_links(campaign, map.id, season, rules, party, found)

        return find

    def tell(self, answer: "Reach") -> None:
        map, bend = self.host.document.map, self.host.canvas.view.along_ways
        self._shapes = [
            (marks.path_of(band.country), marks.path_of(bend(way) for way in band.ways))
            for band in answer.bands
        ]
        self._spots = {place.id: map.locate(place.at) for place in map.places}
        hours = duration(answer.bands[0].hours)
        day = f"A day is {hours} on the move. " if self.span.currentData() == "day" else ""
        self.summary.say(f"{day}By the fastest routes, with the delays at crossings.")
        self.list_rows(self._listing(map, answer))

    def paint(self, painter: QPainter, answer: "Reach") -> None:
        canvas = self.host.canvas
        with marks.in_map_units(painter, canvas):
            if not self._shapes[-1][0].isEmpty():
                beyond, (left, top, right, bottom) = QPainterPath(self._shapes[-1][0]), canvas.visible_box()
                beyond.addRect(left - 1, top - 1, right - left + 2, bottom - top + 2)
                painter.fillPath(beyond, _BEYOND)
            within = QPainterPath()
            for (country, _), colour in zip(self._shapes, _COLOURS, strict=True):
                # The fill is odd-even, so adding the band before leaves a hole for it.
                within.addPath(country)
                painter.fillPath(within, faded(colour, _TINT))
                within = QPainterPath(country)
            for (country, ways), colour in reversed(list(zip(self._shapes, _COLOURS, strict=True))):
                marks.stroke(painter, country, faded(marks.PAPER, 0.745), 4)
                marks.stroke(painter, country, colour, 2)
                marks.stroke(painter, ways, marks.PAPER, 7)
                marks.stroke(painter, ways, colour, 4)
        marks.ring(painter, canvas.to_screen(answer.start), 13, _COLOURS[0], heavy=True)
        tags = marks.Tags(painter, canvas)
        for place, hours in sorted(answer.places[:_MOST_LISTED], key=lambda pair: pair[0] != self.chosen):
            if hours > 1e-3 and place in self._spots:
                tags.put_beside(
                    canvas.to_screen(self._spots[place]), duration(hours), _COLOURS[answer.band_of(hours)]
                )

    def _listing(self, map: Map, answer: "Reach") -> Iterator[AnswerRow]:
        titles, span = {place.id: heading_of(map, place) for place in map.places}, self.span.currentData()
        for number, colour in enumerate(_COLOURS):
            places = [pair for pair in answer.places if pair[1] > 1e-3 and answer.band_of(pair[1]) == number]
            beyond = [pair for pair in answer.beyond if answer.band_of(pair[1]) == number]
            heading = f"Within {number + 1} {span}{'s' if number else ''}"
            yield AnswerRow(
                heading,
                "" if places or beyond else "no more places" if number else "no place",
                icon=marks.swatch(colour),
            )
            for place, hours in places[:_MOST_LISTED]:
                yield AnswerRow(titles[place], duration(hours), self._spots[place], place)
            for address, hours in beyond[:_MOST_LISTED]:
                title = address_title(self.host.document.campaign, address, map.id)
                yield AnswerRow(f"{title}, by a link" if address.level == map.id else title, duration(hours))

    def _offer_starts(self, map: Map, wanted: str | None = None) -> dict[str, Location]:
        labels, starts, campaign = {}, {}, self.host.document.campaign
        for token in tokens_on(campaign, map).standing:
            if token.id == self.party.currentData():
                party = campaign.find_party(token.id)
                at = (
                    party.at
                    if party and party.at and party.level == map.id and map.locate(party.at) == token.at
                    else token.at
                )
                labels[_PARTY] = f"Where they are ({describe_position(map, at)})"
                group = campaign.game.group(token.id) if campaign.game else None
                starts[_PARTY] = Location(token.at, token.bank, bool(group and group.afloat))
        if self._clicked is not None:
            labels[_CLICKED] = describe_position(map, self._clicked)
            starts[_CLICKED] = Location(map.locate(self._clicked))
        for place in sorted(map.places, key=lambda place: (place.name == "", place.title.casefold())):
            labels[_PLACE + place.id], starts[_PLACE + place.id] = (
                heading_of(map, place),
                Location(map.locate(place.at)),
            )
        offer_choices(self.start, labels, wanted)
        return starts
