"""The inspector's page for an unsurveyed site: roll it, with any dice, or say what is there."""

import itertools
from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QWidget

from fordwright.model.features import UNSURVEYED
from fordwright.network.sites.records import Site
from fordwright.render.map.icons import crossing_icon
from fordwright.rules.dice import Dice, NeedsRoll, RollRequest
from fordwright.rules.sites import roll_site
from fordwright.rules.specs import KindSpec
from fordwright.ui.canvas.picks import caption_of
from fordwright.ui.inspector.page import InspectorPage
from fordwright.ui.shell.appearance import plain_caption, plain_tip
from fordwright.ui.shell.window import Window
from fordwright.ui.sites.setting import Surveyor
from fordwright.ui.widgets.basic import TextLabel
from fordwright.ui.widgets.die_entry import DieEntry


class SitePage(InspectorPage):
    def __init__(self, window: Window, surveyor: Surveyor, site: Site) -> None:
        super().__init__(window)
        self._site, self._surveyor = site, surveyor
        self._totals: list[int] = []
        self._table = TextLabel(colour="muted")
        self.dice = DieEntry()
        self.dice.rolled.connect(self._rolled)
        self.form.add_heading("Roll it")
        self.form.add_wide(self._table)
        self.form.add_wide(self.dice)
        self.form.add_heading("Or say what it is")
        for pack, kinds in itertools.groupby(self.document.rules.kinds.values(), lambda kind: kind.pack):
            self.form.add_wide(TextLabel(pack, "muted"))
            self.form.add_wide(self._kind_buttons(kinds))
        self._ask()

    def refresh(self) -> None:
        rolls_as = f"a {self._site.way} over a {'great river' if self._site.facts.great else 'river'}"
        self.show_heading(
            crossing_icon(UNSURVEYED, self.map),
            caption_of(self.map, self._site),
            f"Unsurveyed. It rolls as {rolls_as}.",
        )

    def take_keyboard(self) -> None:
        self.dice.setFocus()

    def _next_roll(self) -> RollRequest | None:
        try:
            roll_site(self.document.rules, self._site.facts, Dice(self._totals))
        except NeedsRoll as needed:
            return needed.request
        return None

    def _ask(self) -> None:
        if request := self._next_roll():
            covered = sum(request.dice.chance(band.span) for band in request.bands) == 1
            rest = f"; otherwise {request.otherwise}" if request.otherwise and not covered else ""
            self._table.say(f"For {request.purpose}. {request.against}{rest}.")
            self.dice.ask(str(request.dice), request.dice.low, request.dice.high)
        else:
            self._table.say("The table has only one result here.")
            self.dice.box.hide()

    def _rolled(self, total: int | None) -> None:
        if total is not None:
            self._totals.append(total)
        if total is not None and self._next_roll():
            self._ask()
        else:
            self._surveyor.roll([self._site], self._totals)

    def _set_kind(self, kind_id: str, _checked: bool = False) -> None:
        self._surveyor.set_kind([self._site], kind_id)

    def _kind_buttons(self, kinds: Iterable[KindSpec]) -> QWidget:
        holder = QWidget()
        grid = QGridLayout(holder)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        for side in (0, 1):
            grid.setColumnStretch(side, 1)
        for number, kind in enumerate(kinds):
            button = QToolButton()
            button.setText(plain_caption(kind.label))
            button.setToolTip(plain_tip(kind.help))
            button.clicked.connect(partial(self._set_kind, kind.id))
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            button.setIcon(crossing_icon(kind.symbol, self.map))
            button.setIconSize(QSize(28, 28))
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addWidget(button, *divmod(number, 2))
        return holder
