"""What the figures being tried do to the odds at the map's own crossings."""

from fractions import Fraction

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.network.conditions import conditions_at
from fordwright.network.survey import survey
from fordwright.play.figures import exact, percent
from fordwright.rules.crossing import Conditions
from fordwright.rules.odds import p_clear
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.sites import site_p_clear
from fordwright.ui.shell.look import plain_tip, tone

_MOST_SHOWN = 200


class Effects(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setRootIsDecorated(False)
        self.setAlternatingRowColors(True)
        self.setAccessibleName("Odds at each crossing")
        self.setHeaderLabels(["Crossing", "Saved", "Now"])
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)

    def compare(self, shown: Map, party: Party, saved: Rulebook, tried: Rulebook) -> None:
        """Those whose odds have moved come first."""
        before, after = _chances(shown, party, saved), _chances(shown, party, tried)
        rows = sorted(zip(before, after, strict=True), key=lambda pair: pair[0][2] == pair[1][2])
        self.clear()
        for (title, detail, was), (_, _, now) in rows[:_MOST_SHOWN]:
            item = QTreeWidgetItem(self, [title, percent(was), percent(now)])
            for column, tip in enumerate((f"{title}: {detail}", exact(was), exact(now))):
                item.setToolTip(column, plain_tip(tip))
            for column in (1, 2):
                item.setTextAlignment(column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            if now != was:
                bold = self.font()
                bold.setBold(True)
                item.setFont(2, bold)
                item.setForeground(2, tone("good" if now > was else "bad"))


def _chances(shown: Map, party: Party, rules: Rulebook) -> list[tuple[str, str, Fraction]]:
    surveyed, rows = survey(shown), []
    for crossing in shown.crossings:
        conditions = conditions_at(shown, crossing, surveyed.placements[crossing.id])
        rows.append((crossing.title, rules.describe(crossing), p_clear(rules, crossing, party, conditions)))
    for facts in dict.fromkeys(site.facts for site in surveyed.unsurveyed):
        title = f"Unsurveyed {facts.way}{', great river' * facts.great}{', at a place' * facts.at_place}"
        chance = site_p_clear(rules, facts, party, Conditions(shown.season))
        rows.append((title, "the mix of all that could be there", chance))
    return rows
