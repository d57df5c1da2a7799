"""An underground bridge from the side, with people who can be dragged along it."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import lru_cache

from PySide6.QtCore import QEasingCurve, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter

from fordwright.model.closeups import SIDES, Posture, Side
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.closeups.toll_bridge.board import outward
from fordwright.play.closeups.underground import spans
from fordwright.play.closeups.underground.spans import DeckSection, Person
from fordwright.play.wording import counted
from fordwright.ui.closeups import cavern_art, span_art
from fordwright.ui.closeups.cavern_art import Gorge
from fordwright.ui.closeups.page import animation, progress
from fordwright.ui.closeups.stage import Stage
from fordwright.ui.closeups.strokes import DANGER, HIGHLIGHT, clear_spot, faded, measure_line, pen, tag
from fordwright.ui.shell.icon_font import paint_glyph

_TALL = 50
"""Pixels, for someone six feet tall."""

_PARTY_INKS = ("#fff3d6", "#9fe0b0", "#a9d2ff", "#f5b5e0")
_GLYPHS = {"person": "walk", "animal": "donkey", "cart": "wheel-barrow", "vehicle": "car-side"}
_MOST_NAMED = 24
"""In a larger crowd only the one who is picked has a name."""

_FALL_MS = 700


class SpanView(Stage):
    """Its things are indexes into `spans.people`."""

    def __init__(self, subject: CloseUpSubject) -> None:
        super().__init__()
        self._subject, self._people = subject, spans.people(subject)
        self._dropping: list[Person] = []
        self._at_stake: DeckSection | None = None
        self.falling = animation(self, _FALL_MS, QEasingCurve.Type.InQuad)
        self.setMinimumSize(560, 280)
        self.setAccessibleName("Side view of the bridge")

    @property
    def gorge(self) -> Gorge:
        return Gorge.of(self._subject, QRectF(self.rect()))

    def show_subject(self, subject: CloseUpSubject) -> None:
        if dropping := spans.newly_fallen(self._subject, subject):
            self._dropping = dropping
            self.falling.stop()
            self.falling.start()
        self._subject, self._people = subject, spans.people(subject)
        self.refresh()

    def show_at_stake(self, stretch: DeckSection | None) -> None:
        """Mark what an action would bring down, and who with it."""
        self._at_stake = stretch
        self.update()

    def things(self) -> Sequence[Hashable]:
        return range(len(self._people))

    def pixel_of(self, thing: Hashable) -> QPointF:
        assert isinstance(thing, int)
        return self._feet(self.gorge, thing) - QPointF(0, _TALL * 0.4)

    def reach(self, thing: Hashable) -> float:
        return _TALL * 0.6

    def draw(self, painter: QPainter) -> None:
        gorge, subject = self.gorge, self._subject
        cavern_art.paint_cavern(painter, gorge, subject.over)
        stone = spans.build_of(subject) == "stone"
        if not stone:
            cavern_art.paint_cliffs(painter, gorge)
        span_art.paint_bridge(painter, gorge, subject)
        if stone:
            cavern_art.paint_cliffs(painter, gorge)
        measure_line(
            painter,
            gorge.x_at(0),
            gorge.x_at(gorge.length_ft),
            14,
            f"{gorge.length_ft:g} ft",
            faded("white", 0.6),
        )
        if stretch := self._at_stake:
            left, right, top = (
                gorge.x_at(stretch.start),
                gorge.x_at(stretch.end),
                gorge.deck(0).y() - _TALL - 4,
            )
            painter.setPen(pen(DANGER, 2, dashed=True))
            painter.setBrush(faded(DANGER, 0.25))
            painter.drawRect(QRectF(left, top, right - left, gorge.floor - top))
        self._draw_people(painter, gorge)
        self._draw_rounds(painter)

    def _feet(self, gorge: Gorge, index: int) -> QPointF:
        person = self._people[index]
        figure, share = person.figure, max(0, min(person.figure.at_ft / gorge.length_ft, 1))
        if figure.posture == "fallen":
            fallen = progress(self.falling) if person in self._dropping else 1
            top = gorge.deck(max(0.05, min(share, 0.95)))
            return top + QPointF(0, (gorge.floor + 20 - top.y()) * fallen)
        if figure.posture == "clinging" and (cuts := spans.span_of(self._subject).cuts):
            return gorge.deck(share) + QPointF(
                0, _TALL * 0.85 - span_art.HAND_HEIGHT + span_art.rope_lift(cuts[0].rope)
            )
        if 0 < share < 1:
            return gorge.deck(share)
        side = SIDES[share == 1]
        queue = _queues(self._subject)[side, figure.posture]
        if figure.posture == "swung":
            return gorge.edge(side) + QPointF(
                -outward(side) * 20, 70 + queue.index(index) * min(40, 90 / len(queue))
            )
        pitch = min(56, (gorge.edge("left").x() - 40) / len(queue))
        return gorge.edge(side) + QPointF(outward(side) * (30 + queue.index(index) * pitch), 0)

    def _draw_people(self, painter: QPainter, gorge: Gorge) -> None:
        parties = [party.id for party in spans.parties_present(self._subject)]
        taken: list[QRectF] = []
        tags = []
        for index, person in enumerate(self._people):
            figure, feet, picked = person.figure, self._feet(gorge, index), index == self.selected
            name = figure.name
            if picked and self.carried_to is not None:
                share = gorge.feet_at(self.carried_to.x()) / gorge.length_ft
                feet = QPointF(self.carried_to.x(), gorge.deck(max(0, min(share, 1))).y())
                name += f", {share * gorge.length_ft:.0f} ft" if 0 < share < 1 else ""
            ink = HIGHLIGHT if picked else _PARTY_INKS[parties.index(figure.party) % len(_PARTY_INKS)]
            height = self._draw_figure(painter, person, feet, ink)
            if picked or len(self._people) <= _MOST_NAMED:
                doomed = figure.posture == "fallen" or (self._at_stake and self._at_stake.holds(figure))
                hanging = figure.posture == "clinging"
                near = feet + QPointF(0, 12 if hanging else -height - 6)
                spot = clear_spot(painter, near, name, taken, 1 if hanging else -1)
                painter.setPen(pen(faded(ink, 0.6)))
                painter.drawLine(near, QPointF(near.x(), spot.y()))
                tags.append((spot, name, DANGER if doomed else "#202020", ink))
        for each in tags:
            tag(painter, *each)

    def _draw_figure(self, painter: QPainter, person: Person, feet: QPointF, ink: str) -> float:
        """Returns its height."""
        figure, traveller, rules = person.figure, person.traveller, self._subject.rules
        size = round(_TALL * max(0.65, min(rules.attribute_number(traveller, "height_ft") / 6, 1.6)))
        on_log = spans.build_of(self._subject) == "log" and spans.whole_span(self._subject).holds(figure)
        crawling = on_log and rules.attribute(traveller, "crawls")
        glyph = (
            "human-handsup"
            if figure.posture != "standing" and traveller.kind == "person"
            else _GLYPHS[traveller.kind]
        )
        painter.save()
        painter.translate(feet - QPointF(0, size * (0.22 if crawling else 0.42)))
        if figure.posture == "standing" and figure.at_ft >= spans.whole_span(self._subject).end:
            painter.scale(-1, 1)
        painter.rotate(115 if figure.posture == "fallen" else 72 if crawling else 0)
        box = QRect(-size // 2, -size // 2, size, size)
        paint_glyph(painter, box.translated(1, 1), glyph, QColor("#17120f"))
        paint_glyph(painter, box, glyph, QColor(ink))
        painter.restore()
        return size * (0.6 if crawling else 1)

    def _draw_rounds(self, painter: QPainter) -> None:
        span = spans.span_of(self._subject)
        if span.round:
            tag(painter, QPointF(0, 16), f"{counted(span.round, 'round')} gone")
        if span.falls_in:
            font = painter.font()
            font.setBold(True)
            font.setPixelSize(20)
            painter.setFont(font)
            tag(painter, QPointF(self.width() / 2, 62), f"Falls in {counted(span.falls_in, 'round')}", DANGER)


@lru_cache(maxsize=4)
def _queues(subject: CloseUpSubject) -> dict[tuple[Side, Posture], list[int]]:
    """Those at each end, drawn one behind another. On a bank a whole party has places, so nobody shifts."""
    figures, length = [person.figure for person in spans.people(subject)], spans.whole_span(subject).end
    ends = [
        (SIDES[each.at_ft > 0], each.posture, each.party) for each in figures if not 0 < each.at_ft < length
    ]
    queues: dict[tuple[Side, Posture], list[int]] = defaultdict(list)
    for side, posture, party in dict.fromkeys(ends):
        queues[side, posture] += [
            index
            for index, each in enumerate(figures)
            if each.party == party and posture in ("standing", each.posture)
        ]
    return queues
