"""A crossing's keeper in the inspector and on its card, and the campaign's calendar and coins."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from fordwright.model.edits.builds import with_castles
from fordwright.model.features import NOTHING, Crossing
from fordwright.model.upkeep import CASTLES, Upkeep
from fordwright.model.year import Calendar
from fordwright.play.views.keepers import holders
from fordwright.play.world.dates import date_in, shift_of
from fordwright.rules.crossing import lies_in_river
from fordwright.ui.shell.appearance import plain_label
from fordwright.ui.shell.document import Document
from fordwright.ui.shell.window import Window
from fordwright.ui.upkeep.world_dialogs import CoinsDialog, MonthsDialog
from fordwright.ui.widgets.basic import TextLabel
from fordwright.ui.widgets.fields import ChoiceField, TextField, number_field
from fordwright.ui.widgets.form import Form

_MOST = 1e9
_CASTLE_LABELS = {"none": "None", "one-end": "At one end", "both-ends": "At both ends"}


def keeper_section(window: Window, crossing_id: str) -> QWidget | None:
    from fordwright.play.world.upkeep import cost_of

    crossing = window.document.committed.find(Crossing, crossing_id)
    if crossing is None or crossing.kind == NOTHING or lies_in_river(window.document.rules, crossing.kind):
        return None
    return KeeperSection(window, crossing_id, cost_of(window.document.rules, replace(crossing, upkeep=None)))


def keeper_card(window: Window, crossing_id: str, party_id: str) -> QWidget | None:
    from fordwright.play.world.upkeep import keeps_ledger

    crossing = window.document.committed.find(Crossing, crossing_id)
    if crossing is None or not keeps_ledger(crossing):
        return None
    card = QWidget()
    row = QHBoxLayout(card)
    row.setContentsMargins(0, 0, 0, 0)
    kept = replace(crossing, upkeep=crossing.upkeep or Upkeep())
    row.addWidget(plain_label(holders(kept, window.document.rules), wrap=True), 1)
    row.addWidget(_ledger_button(window, crossing_id))
    return card


class KeeperSection(QWidget):
    def __init__(self, window: Window, crossing_id: str, usual_cost: float) -> None:
        super().__init__()
        self._document, self._id = window.document, crossing_id
        self.kept = QCheckBox("Has a keeper or a knight")
        self.form = _keeper_form(usual_cost)
        top = QHBoxLayout()
        top.addWidget(self.kept, 1)
        self._ledger = _ledger_button(window, crossing_id)
        top.addWidget(self._ledger)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(top)
        column.addWidget(self.form)
        self.kept.clicked.connect(self._toggle)
        self.form.edited.connect(self._edit)
        self._document.settled.connect(self._show)
        self._show()

    def _show(self) -> None:
        from fordwright.play.world.upkeep import keeps_ledger

        crossing = self._document.committed.find(Crossing, self._id)
        upkeep = crossing.upkeep if crossing else None
        self.kept.setChecked(upkeep is not None)
        self.form.setVisible(upkeep is not None)
        self.form.show_record(_upkeep_of(crossing) if crossing else Upkeep())
        self._ledger.setEnabled(crossing is not None and keeps_ledger(crossing))

    def _toggle(self, kept: bool) -> None:
        self._edit("keeper", lambda _: Upkeep() if kept else None)

    def _edit(self, label: str, change: Callable[[Any], Any]) -> None:
        map = self._document.committed
        if crossing := map.find(Crossing, self._id):
            changed = replace(crossing, upkeep=(upkeep := change(_upkeep_of(crossing))))
            if upkeep and CASTLES.index(upkeep.castle) != crossing.castles:
                changed = with_castles(changed, CASTLES.index(upkeep.castle))
            self._document.edit(f"Change {label.lower()}", map.with_item(changed))


class CalendarSection(Form):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        usual = Calendar()
        self.add("First year", number_field(-1e6, 1e6, whole=True, empty=usual.year), "year")
        tip = "The day of the map's season on which a new game begins."
        self.add("First day", number_field(1, 100_000, whole=True, empty=usual.first_day), "first_day", tip)
        self.add(
            "Days a season", number_field(1, 1000, whole=True, empty=usual.days_in_season), "days_in_season"
        )
        self._begins = TextLabel()
        self.add_wide(self._begins)
        for caption, dialog in (("Months and weekdays…", MonthsDialog), ("Coins…", CoinsDialog)):
            button = QPushButton(caption)
            button.clicked.connect(lambda _=False, dialog=dialog: dialog(self, document).ask())
            self.add_wide(button)
        self.edited.connect(self._edit)
        self._document.settled.connect(self._show)
        self._show()

    def _show(self) -> None:
        campaign = self._document.campaign
        self.show_record(campaign.calendar)
        self._rows.setRowVisible(self.fields["Days a season"], not campaign.calendar.months)
        self._begins.setText(f"A new game begins: {date_in(campaign, shift_of(campaign, None), 1)}.")

    def _edit(self, label: str, change: Callable[[Any], Any]) -> None:
        campaign = self._document.campaign
        self._document.edit("Change the calendar", replace(campaign, calendar=change(campaign.calendar)))


def _upkeep_of(crossing: Crossing) -> Upkeep:
    return replace(crossing.upkeep or Upkeep(), castle=CASTLES[crossing.castles])


def _keeper_form(usual_cost: float) -> Form:
    form = Form()
    form.add("Keeper", TextField(), "keeper")
    form.add("Dress", TextField(placeholder="follows from what is embezzled"), "dress", "Players see this.")
    form.add("Knight", TextField(), "knight", "He holds the crossing and lives on its tolls (G11).")
    form.add("Lord", TextField(), "lord")
    form.add("Castle", ChoiceField(_CASTLE_LABELS), "castle")
    form.add_heading("Each quarter")
    form.add("Tolls", number_field(0, _MOST, placeholder="from the traffic between settlements"), "tolls")
    form.add("Alms", number_field(0, _MOST, empty=0), "alms")
    form.add("Lord's fee", number_field(0, _MOST, empty=0), "fee")
    form.add(
        "Embezzled %", number_field(0, 100, empty=0), "embezzled", "The keeper's cut of tolls and alms (G12)."
    )
    form.add("Upkeep costs", number_field(0, _MOST, placeholder=f"{usual_cost:g}"), "cost")
    return form


def _ledger_button(window: Window, crossing_id: str) -> QPushButton:
    from fordwright.ui.upkeep.ledgers import show_ledgers

    button = QPushButton("Ledger…")
    button.clicked.connect(lambda: show_ledgers(window, crossing_id))
    return button
