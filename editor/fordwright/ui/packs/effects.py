"""What the figures being tried do to the odds at the map's own crossings."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from fordwright.core.errors import InputError
from fordwright.model.features import Season
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.network.conditions import conditions_at
from fordwright.network.sites.survey import survey
from fordwright.network.titles import heading_of
from fordwright.play.views.number_formats import exact, percent
from fordwright.rules.crossing import Conditions
from fordwright.rules.odds import p_clear
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.sites import site_p_clear
from fordwright.ui.shell.appearance import plain_tip, tone

_MOST_SHOWN = 200


class _Row(NamedTuple):
    title: str
    detail: str
    chance: Fraction | None
    problem: str = ""
    """Why there is no chance to show."""

    @property
    def figure(self) -> str:
        return "?" if self.chance is None else percent(self.chance)

    @property
    def tip(self) -> str:
        return self.problem if self.chance is None else exact(self.chance)


class EffectsTable(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.problem = ""
        self.setRootIsDecorated(False)
        self.setAlternatingRowColors(True)
        self.setAccessibleName("Odds at each crossing")
        self.setHeaderLabels(["Crossing", "Saved", "Now"])
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)

    def compare(self, shown: Map, season: Season, party: Party, saved: Rulebook, tried: Rulebook) -> None:
        """List the crossings' odds under both sets of rules, with those that have moved first."""
        before, after = _chances(shown, season, party, saved), _chances(shown, season, party, tried)
        rows = sorted(zip(before, after, strict=True), key=lambda pair: pair[0].chance == pair[1].chance)
        self.problem = next((row.problem for row in after if row.problem), "")
        self.clear()
        for was, now in rows[:_MOST_SHOWN]:
            item = QTreeWidgetItem(self, [was.title, was.figure, now.figure])
            for column, tip in enumerate((f"{was.title}: {was.detail}", was.tip, now.tip)):
                item.setToolTip(column, plain_tip(tip))
            for column in (1, 2):
                item.setTextAlignment(column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            if was.chance is not None and now.chance is not None and now.chance != was.chance:
                bold = self.font()
                bold.setBold(True)
                item.setFont(2, bold)
                item.setForeground(2, tone("good" if now.chance > was.chance else "bad"))


def _chances(shown: Map, season: Season, party: Party, rules: Rulebook) -> list[_Row]:
    surveyed, rows = survey(shown), []
    for crossing in shown.crossings:
        conditions = conditions_at(shown, season, crossing, surveyed.placements[crossing.id])
        chance = partial(p_clear, rules, crossing, party, conditions)
        rows.append(_row(heading_of(shown, crossing), rules.describe(crossing), chance))
    for facts in dict.fromkeys(site.facts for site in surveyed.unsurveyed):
        title = f"Unsurveyed {facts.way}{', great river' * facts.great}{', at a place' * facts.at_place}"
        chance = partial(site_p_clear, rules, facts, party, Conditions(season))
        rows.append(_row(title, "the mix of all that could be there", chance))
    return rows


def _row(title: str, detail: str, chance: Callable[[], Fraction]) -> _Row:
    try:
        return _Row(title, detail, chance())
    except InputError as error:
        return _Row(title, detail, None, str(error))
