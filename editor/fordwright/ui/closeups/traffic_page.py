"""The close-up of a drawbridge: the side view, the lever and the clock, the vehicles, and the chart."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import get_args

from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor, QHideEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QTabWidget, QWidget

from fordwright.model.closeup_commands import (
    HitBarricade,
    PlayTurn,
    PullLever,
    RuleItOver,
    SetSlick,
    SetVehicle,
    StartAgain,
    Stunt,
    TryStunt,
)
from fordwright.model.closeups import SIDES, DrawbridgeTraffic, Vehicle, VehicleSize
from fordwright.model.party import Traveller
from fordwright.play.closeups.drawbridge import traffic as steps
from fordwright.play.closeups.drawbridge.driving import length_of, run_of
from fordwright.play.closeups.drawbridge.forecast import forecast, speeds_that_get_over
from fordwright.play.closeups.drawbridge.machinery import Machinery
from fordwright.render.crossings.table.traffic import VEHICLE_COLOURS, VehicleKey
from fordwright.ui.closeups.controller import CloseUpController
from fordwright.ui.closeups.outcome_styles import damage_words, outcome_words
from fordwright.ui.closeups.page import CloseUpPage, Listing
from fordwright.ui.closeups.road_layer import RoadLayer
from fordwright.ui.closeups.speed_chart import SPEED_STEP, SpeedChart
from fordwright.ui.shell.appearance import icon
from fordwright.ui.widgets.basic import TextLabel, column, holding, menu_button, offer, push_button, row
from fordwright.ui.widgets.fields import ChoiceField, FlagField, TextField, number_field, word_labels
from fordwright.ui.widgets.form import Binding, Form
from fordwright.ui.workspace.workspace import Workspace

_TICK_MS = 1000
_SPEEDS = range(SPEED_STEP, 201, SPEED_STEP)
_LOWER_HEIGHT = 200
_WORDS_WIDTH = 260
_STUNTS: dict[Stunt, str] = {
    "eject": "Fire the ejection seat",
    "drag-chute": "Open a drag chute",
    "flaming-oil": "Drop flaming oil",
    "hole-the-deck": "Shoot at the deck",
}


class TrafficPage(CloseUpPage):
    rule_letter = "D"
    share = 2

    def __init__(self, controller: CloseUpController, workspace: Workspace) -> None:
        super().__init__(controller)
        self.layer = self.road = RoadLayer(workspace.state, controller)
        self._state, self.chart = workspace.state, SpeedChart()
        self._pick(0)
        self._state.picked.connect(self.refresh)
        self.chart.chosen.connect(self._try_from)
        self.clock, self.figures, self.answer = TextLabel(bold=True), TextLabel(), TextLabel(bold=True)
        self.timer = QTimer(self, interval=_TICK_MS)
        self.timer.timeout.connect(self._tick)
        controller.given_up.connect(self.timer.stop)
        self._lever = push_button(
            "Pull the lever", partial(self.run, "Pull the lever", PullLever()), "Ctrl+L"
        )
        self._second = push_button("Next second", self._next_second, "Ctrl+Enter")
        self._play = push_button("Play", self._toggle, "Go on until every vehicle's fate is known", "play")
        self.press_with("Ctrl+L", self._lever)
        self.press_with("Ctrl+Return", self._second)
        again = push_button("Start again", partial(self.run, "Start again", StartAgain()))
        controls = row(self._lever, self._second, self._play, again, spacing=2)
        self.listing = Listing("", "Vehicle", "Outcome", stretch=2)
        self.listing.setHeaderHidden(True)
        self.listing.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.listing.setMinimumHeight(60)
        self.listing.header().setMaximumSectionSize(110)
        self.listing.itemSelectionChanged.connect(lambda: self._pick(self.listing.current_row()))
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.addTab(self._vehicles_tab(), "Vehicles")
        self.tabs.addTab(self._bridge_tab(), "Bridge")
        words = holding(column(self.answer, self.figures, None))
        words.setFixedWidth(_WORDS_WIDTH)
        self.strip = holding(row(self.chart, words, spacing=10))
        self.strip.setFixedHeight(_LOWER_HEIGHT)
        self.setLayout(column(controls, self.clock, self.tabs, spacing=4))

    @property
    def traffic(self) -> DrawbridgeTraffic:
        return steps.traffic_of(self.subject)

    def hint(self) -> str:
        return "Drag a vehicle, or click the chart to try a speed and distance. Then pull the lever and play."

    def redraw(self) -> None:
        machinery, traffic = Machinery.of(self.subject), self.traffic
        self._lever.setText("Pull the lever" if steps.opens_next(machinery, traffic) else "Pull it to close")
        self._lever.setEnabled(machinery.attended)
        self._play.setText("Pause" if self.timer.isActive() else "Play")
        self._play.setIcon(icon("pause" if self.timer.isActive() else "play"))
        state = f"{'stuck ' * (not machinery.attended)}{machinery.describe(machinery.angle(traffic))}"
        self.clock.say(f"{f'End of turn {traffic.turn - 1}' if traffic.turn else 'Turn 0'}: {state}")
        self.traits.show_record(self.subject.crossing)
        self.weather.show_record(traffic)
        chosen = self._chosen
        items = self.listing.show_rows(
            [("", each.name, self._outcome(machinery, each)) for each in traffic.vehicles], chosen
        )
        for index, item in enumerate(items):
            item.setBackground(0, QColor(VEHICLE_COLOURS[index % len(VEHICLE_COLOURS)]))
        self._forms.setEnabled(chosen is not None)
        if chosen is None:
            self.figures.say("")
            self._show_chart(machinery, Vehicle("A car"))
        else:
            self._show_vehicle(machinery, traffic.vehicles[chosen])

    def hideEvent(self, event: QHideEvent) -> None:
        self.timer.stop()

    @property
    def _chosen(self) -> int | None:
        key = self._state.selected
        return key.at if isinstance(key, VehicleKey) and 0 <= key.at < len(self.traffic.vehicles) else None

    def _pick(self, index: int | None) -> None:
        self._state.select(None if index is None else VehicleKey(index))

    def _vehicles_tab(self) -> QWidget:
        self.motion, self.build = Form(), Form()
        self.motion.add("Name", TextField(lambda text: text.strip() or "Car", str), "name")
        self.motion.add(
            "From",
            ChoiceField(word_labels(*SIDES)),
            Binding(lambda one: one.side, lambda one, side: steps.placed(one, side, -run_of(one).nose_ft)),
        )
        distance = Binding(
            lambda one: -run_of(one).nose_ft + 0.0, lambda one, feet: steps.placed(one, one.side, feet)
        )
        self.motion.add(
            "Distance (ft)",
            number_field(-10_000, 100_000, empty=0, unit="ft"),
            distance,
            "From its nose to the bridge. Less than 0 is on the bridge.",
        )
        self.motion.add(
            "Speed (mph)",
            number_field(0, 1000, empty=0, unit="mph"),
            Binding(lambda one: run_of(one).speed_mph, steps.with_speed),
            "Change it between turns to brake or accelerate",
        )
        self.build.add("Size", ChoiceField(word_labels(*get_args(VehicleSize))), "size")
        self.build.add(
            "Length (ft)",
            number_field(1, 1000, placeholder=f"{length_of(self.subject.rules, Vehicle('')):g}"),
            "length_ft",
        )
        self.build.add("Handling", number_field(-10, 20, whole=True, placeholder="class"), "handling")
        self.build.add("Hovercraft", FlagField(), "hovercraft")
        for form in (self.motion, self.build):
            form.edited.connect(self._edit_vehicle)
        self._forms = holding(row(self.motion, self.build, spacing=10))
        buttons = row(
            menu_button("Add", self._offer_vehicles),
            push_button("Remove", self._remove),
            menu_button("Rulings", self._offer_rulings),
            None,
        )
        return holding(column(self.listing, self._forms, buttons))

    def _bridge_tab(self) -> QWidget:
        self.traits, self.weather = self.trait_form("type", "attended", "angle", "booth"), Form()
        tip = "What they would add to a hazard on an ordinary road. The grating lessens it (D12)."
        self.weather.add("Weather, oil, ice", number_field(0, 20, whole=True, empty=0), "slick", tip)
        self.weather.edited.connect(
            lambda _, change: self.run("Change the weather", SetSlick(change(self.traffic).slick))
        )
        layout = column(
            self.traits, self.weather, row(menu_button("Damage a barricade", self._offer_damage), None), None
        )
        layout.setContentsMargins(0, 6, 0, 0)
        return holding(layout)

    def _outcome(self, machinery: Machinery, vehicle: Vehicle) -> str:
        run = run_of(vehicle)
        if run.fate:
            return outcome_words(run)
        end, turn = forecast(machinery, steps.expected(machinery, self.traffic), vehicle)
        pulled = "If pulled now, in" if steps.expected(machinery, self.traffic) != self.traffic else "In"
        words = outcome_words(end)
        return f"{pulled} turn {turn}: {words[0].lower()}{words[1:]}" if end.fate else words

    def _show_vehicle(self, machinery: Machinery, vehicle: Vehicle) -> None:
        self.motion.show_record(vehicle)
        self.build.show_record(vehicle)
        run = run_of(vehicle)
        figures = (
            run.figures or forecast(machinery, steps.expected(machinery, self.traffic), vehicle)[0].figures
        )
        grip = ""
        if vehicle.handling is not None and not vehicle.hovercraft:
            grip = f"Handling {vehicle.handling - machinery.rules.whole('D12.handling_lost')} on the grating."
        self.figures.say(
            " ".join(
                filter(
                    None, ("" if run.fate or not figures else "Forecast:", figures, grip, damage_words(run))
                )
            )
        )
        self._show_chart(machinery, vehicle)

    def _show_chart(self, machinery: Machinery, vehicle: Vehicle) -> None:
        self.chart.show_vehicle(machinery, vehicle)
        if self._chosen is None:
            self.answer.say("Pick a vehicle to see which speeds get it over.")
            return
        runs = speeds_that_get_over(machinery, vehicle, vehicle.distance_ft, _SPEEDS)
        speeds = (
            f"{low} mph or more"
            if high == _SPEEDS[-1]
            else f"{low}–{high} mph"
            if high > low
            else f"{low} mph"
            for low, high in runs
        )
        start = f"Lever pulled at {vehicle.distance_ft:g} ft" if machinery.attended else "As it is stuck"
        answer = ", or ".join(speeds) or f"no speed up to {_SPEEDS[-1]} mph"
        self.answer.say(f"{start}: {answer} gets {vehicle.name} over.")

    def _edit_vehicle(self, label: str, change: Callable[[Vehicle], Vehicle]) -> None:
        if (index := self._chosen) is not None:
            self.run("Change a vehicle", SetVehicle(index, change(self.traffic.vehicles[index])))

    def _try_from(self, speed: int, distance: int) -> None:
        if self.traffic.turn:
            self._state.window.status.refuse(
                "The chart is for the start. Press Start again, and then click it."
            )
        else:
            self._edit_vehicle("", lambda vehicle: replace(vehicle, speed_mph=speed, distance_ft=distance))

    def _remove(self) -> None:
        if (index := self._chosen) is not None:
            self.run("Remove a vehicle", SetVehicle(index))

    def _add(self, member: Traveller | None) -> None:
        rules, old = self.subject.rules, self.traffic
        self.run(
            "Add a vehicle",
            lambda: SetVehicle(len(old.vehicles), steps.add_vehicle(rules, old, member).vehicles[-1]),
        )
        self._pick(len(self.traffic.vehicles) - 1)

    def _next_second(self) -> None:
        self.run("Play a second", PlayTurn())

    def _toggle(self) -> None:
        if self.timer.isActive():
            self.timer.stop()
        else:
            self.timer.start()
            self._next_second()
        self.refresh()

    def _tick(self) -> None:
        if steps.is_decided(Machinery.of(self.subject), self.traffic) and not self.controller.referee.pending:
            self._toggle()
        elif not self.controller.referee.pending:
            self._next_second()

    def _offer_vehicles(self, menu: QMenu) -> None:
        offer(menu, "An ordinary car", partial(self._add, None))
        for member in (
            one for party in self.subject.campaign.parties for one in party.members if one.kind == "vehicle"
        ):
            offer(menu, member.name, partial(self._add, member))

    def _offer_rulings(self, menu: QMenu) -> None:
        if (index := self._chosen) is None:
            menu.addAction("Pick a vehicle first").setEnabled(False)
            return
        for stunt, label in _STUNTS.items():
            self.offer_step(menu, label, TryStunt(index=index, stunt=stunt))
        menu.addSeparator()
        self.offer_step(menu, "Overrule: it gets over", RuleItOver(index=index))

    def _offer_damage(self, menu: QMenu) -> None:
        for side in SIDES:
            points = Machinery.of(self.subject).barricade_points(self.traffic, side)
            amounts = menu.addMenu(f"{side.capitalize()} ({points} left)")
            amounts.setEnabled(points > 0)
            for damage in range(1, min(points, 30) + 1):
                offer(
                    amounts,
                    str(damage),
                    partial(self.run, "Damage a barricade", HitBarricade(side=side, damage=damage)),
                )
