"""The cards of a plan or a course, of which one at a time is open."""

import time
from collections import deque
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from fordwright.core.errors import InputError
from fordwright.model.game import Group
from fordwright.play.views.card_facts import CardFacts, card_of_the_moment, course_facts, in_full, plan_facts
from fordwright.ui.routes.over_links import facts_over_links
from fordwright.ui.routes.overlay import RouteOverlay
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.appearance import Tone
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.tasks import LatestTask
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.card import CrossingCard
from fordwright.ui.travel.extras import CardExtras
from fordwright.ui.travel.referee import Referee
from fordwright.ui.widgets.basic import TextLabel, column, discard, scrolling

_ALL_SHUT = -1
_BATCH = 5
_BATCH_SECONDS = 0.02
"""A long list gives way after this, even in the middle of a batch."""
_MOST_WAITED_FOR = 25
"""More cards than this take too long to work out for the window to wait."""


class Cards(QWidget):
    def __init__(
        self,
        window: Window,
        planner: Planner,
        referee: Referee,
        overlay: RouteOverlay,
        card_extras: CardExtras,
    ) -> None:
        super().__init__()
        self._referee = referee
        self._overlay = overlay
        self._card_extras = card_extras
        self._window = window
        self._planner = planner
        self._task = LatestTask(self)
        self.cards: list[CrossingCard] = []
        self._picked: int | None = None
        """The card that the GM opened. Without one, that of the crossing in hand is open."""
        self._picked_at: tuple[object, ...] = ()
        self._open = _ALL_SHUT
        self._upcoming: int | None = None
        self._scroll_due = False
        self._unshown: deque[tuple[int, CardFacts]] = deque()
        self._next_batch = QTimer(self, singleShot=True, interval=0)
        self._next_batch.timeout.connect(self._show_a_batch)
        self._note = TextLabel(colour="muted")
        self._list = column()
        self._area = scrolling(column(self._list, self._note, None))
        self._area.setMinimumHeight(60)
        self.setLayout(column(self._area))
        window.closed.connect(self._task.cancel)

    @property
    def busy(self) -> bool:
        return self._task.busy or bool(self._unshown)

    def show_cards(self, instead: str) -> None:
        """Show the cards of the plan or course, or the text `instead` if there is no route."""
        gather = self._gatherer()
        if gather is None:
            self._task.cancel()
            self._show_no_cards(instead, "muted")
            return
        group = self._planner.group if self._planner.course else None
        upcoming = group.halts_passed if group else 0
        if (stage := (group and group.course, upcoming, self._planner.stops.goals)) != self._picked_at:
            self._picked, self._picked_at = None, stage
        usual = self._usually_open(group)
        opened, rules = usual if self._picked is None else self._picked, self._window.document.rules

        def work() -> list[CardFacts] | InputError:
            try:
                return [in_full(rules, facts) if at == opened else facts for at, facts in enumerate(gather())]
            except InputError as error:
                return error

        receive = partial(self._receive, opened, upcoming if group else None)
        if self._cards_wanted() > _MOST_WAITED_FOR:
            self._task.request_later(work, receive)
        else:
            self._task.request(work, receive)

    def _cards_wanted(self) -> int:
        course, route = self._planner.course, self._planner.walkable
        return len(course.halts if course else route.passages if route else ())

    def _receive(self, opened: int, upcoming: int | None, answer: list[CardFacts] | InputError) -> None:
        """A house pack's odds may be past working out. The dice can still be rolled."""
        if isinstance(answer, InputError):
            self._show_no_cards(str(answer), "bad")
        elif answer:
            self._fill(opened, upcoming, answer)
            self._note.hide()
        else:
            self._show_no_cards("This route crosses no water that calls for a rule.", "muted")

    def _show_no_cards(self, why: str, colour: Tone) -> None:
        self._fill(_ALL_SHUT, None, [])
        self._note.say(why, colour)

    def _usually_open(self, under_way: Group | None) -> int:
        if under_way:
            return card_of_the_moment(self._window.document.campaign, under_way)
        passages = self._planner.walkable.passages if self._planner.walkable else ()
        # In Play's large type, one open card would push the rest of a plan out of sight.
        if self._window.mode is Mode.PLAY and len(passages) > 1:
            return _ALL_SHUT
        return next((index for index, passage in enumerate(passages) if passage.barred), 0)

    def _gatherer(self) -> Callable[[], list[CardFacts]] | None:
        planner, document = self._planner, self._window.document
        if planner.course and planner.group:
            return partial(course_facts, document.campaign, document.rules, planner.party, planner.group)
        if planner.route and planner.planned_over:
            about = planner.planned_over, document.rules, planner.party
            return partial(facts_over_links, *about, planner.route, planner.measured_on.scale)
        if planner.walkable:
            return partial(
                plan_facts,
                planner.planned_on,
                document.rules,
                planner.party,
                planner.walkable,
                document.campaign.coins,
            )
        return None

    def _fill(self, opened: int, upcoming: int | None, all_facts: list[CardFacts]) -> None:
        while len(self.cards) > len(all_facts):
            discard(self.cards.pop())
        self._unshown = deque(enumerate(all_facts))
        self._upcoming = upcoming
        has_card = 0 <= opened < len(all_facts)
        in_view = has_card and all_facts[opened].level == self._window.document.level
        self._overlay.point_out(all_facts[opened].point if in_view else None)
        self._scroll_due = self._scroll_due or opened != self._open
        self._open = opened
        self._show_a_batch()

    def _show_a_batch(self) -> None:
        """A route may have a hundred cards, and the window must not wait for them all."""
        deadline = time.perf_counter() + _BATCH_SECONDS
        for _ in range(min(_BATCH, len(self._unshown))):
            index, facts = self._unshown.popleft()
            card = self.cards[index] if index < len(self.cards) else self._new_card()
            card.show_facts(facts, opened=index == self._open, is_next=index == self._upcoming)
            if len(self._unshown) > _MOST_WAITED_FOR and time.perf_counter() > deadline:
                break
        if self._unshown:
            self._next_batch.start()
        elif self._scroll_due:
            self._scroll_due = False
            QTimer.singleShot(30, self, self._scroll_to_open)

    def _new_card(self) -> CrossingCard:
        card = CrossingCard(self._window.document, self._referee, self._card_extras)
        card.toggled.connect(partial(self._toggle, len(self.cards)))
        self.cards.append(card)
        self._list.addWidget(card)
        card.show()
        return card

    def _toggle(self, index: int) -> None:
        self._picked = _ALL_SHUT if index == self._open else index
        if facts := self.cards[index].facts:
            self._window.document.show_level(facts.level)
            self._window.canvas.reveal(facts.point)
        self.show_cards("")

    def _scroll_to_open(self) -> None:
        if 0 <= self._open < len(self.cards):
            self._area.verticalScrollBar().setValue(self.cards[self._open].y())
