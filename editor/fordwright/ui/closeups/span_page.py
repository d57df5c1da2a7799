"""The close-up of an underground bridge: the side view, the actions, and a table of those present."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QMenu, QPushButton

from fordwright.model.closeup_commands import BringParty, SetGrip, SpreadOut
from fordwright.model.closeups import ROPES, SpanFigure
from fordwright.play.closeups.underground import falling, logs, spans
from fordwright.play.closeups.underground.actions import (
    NEXT_ROUND,
    ActionChoice,
    BridgeAction,
    bridge_actions,
)
from fordwright.play.closeups.underground.spans import Person
from fordwright.play.views.number_formats import percent
from fordwright.ui.closeups.controller import CloseUpController
from fordwright.ui.closeups.page import CloseUpPage, Listing
from fordwright.ui.closeups.span_layer import SpanLayer
from fordwright.ui.shell.appearance import plain_caption, plain_tip
from fordwright.ui.widgets.basic import column, menu_button, offer, pop_up, push_button
from fordwright.ui.widgets.fields import ChoiceField, FlagField, word_labels
from fordwright.ui.widgets.form import Form
from fordwright.ui.workspace.workspace import Workspace

_TRAITS = (
    "state",
    "anchors",
    "weakened",
    "rotten",
    "years_neglected",
    "sloped",
)
_BUTTONS_ABREAST = 2
_LOWER_HEIGHT = 135


def offer_choices(
    menu: QMenu, action: BridgeAction, take: Callable[[BridgeAction, ActionChoice], object]
) -> None:
    for choice in action.choices:
        chance = "" if choice.chance is None else f"\t{percent(choice.chance)}"
        offer(menu, choice.label + chance, partial(take, action, choice), checked=choice.ticked)


class SpanPage(CloseUpPage):
    rule_letter = "U"

    def __init__(self, controller: CloseUpController, workspace: Workspace) -> None:
        super().__init__(controller)
        self._build = spans.build_of(self.subject)
        self.layer = self.span = SpanLayer(workspace, controller)
        workspace.state.picked.connect(self.refresh)
        self.buttons: dict[str, QPushButton] = {}
        actions = QGridLayout()
        actions.setSpacing(4)
        for action in bridge_actions(self.subject):
            self.buttons[action.label] = push_button(action.label, partial(self.begin, action.label))
        buttons = [*self.buttons.values(), menu_button("Who is here", self._offer_people)]
        if NEXT_ROUND in self.buttons:
            self.press_with("Ctrl+Return", self.buttons[NEXT_ROUND])
        for place, button in enumerate(buttons):
            actions.addWidget(button, *divmod(place, _BUTTONS_ABREAST))
        extra = {"rope": ("Hand rope cut", "Foot rope cut"), "log": ("Can shift",)}.get(self._build, ())
        self.listing = Listing("Who", "Where", "Gets across", *extra, stretch=1)
        self.listing.itemSelectionChanged.connect(lambda: self.span.pick(self.listing.current_row()))
        self.traits, self.grip = self.trait_form(*_TRAITS), Form()
        self.grip.add("Holds", ChoiceField(word_labels(*ROPES, "neither")), "holds", "Rule U12")
        self.grip.add("Swings", FlagField("Swings if it is cut"), "swings", labelled=False)
        self.grip.edited.connect(self._edit_figure)
        self.strip = self.listing
        self.listing.setFixedHeight(_LOWER_HEIGHT)
        layout = column(self.traits, self.grip, None, spacing=6)
        layout.insertLayout(0, actions)
        self.setLayout(layout)

    def hint(self) -> str:
        if spans.span_of(self.subject).falls_in:
            return "The arch is going. Drag people clear, and press Next round."
        return "Drag people into place, then choose an action. Point at a choice to see what would fall."

    def redraw(self) -> None:
        subject = self.subject
        for action in bridge_actions(subject):
            button = self.buttons[action.label]
            button.setEnabled(bool(action.choices))
            button.setText(
                plain_caption(action.label) + (" ▾" if action.choices and action.choices[0].label else "")
            )
            rule = subject.rules.rules[action.rule]
            button.setToolTip(plain_tip(f"{rule.text} ({rule.id}, {rule.mark})"))
        people, chosen = spans.people(subject), self.span.picked
        self.listing.show_rows([self._row(person) for person in people], chosen)
        self.traits.show_record(subject.crossing)
        self.grip.setVisible(self._build == "rope")
        self.grip.setEnabled(isinstance(chosen, int))
        self.grip.show_record(people[chosen].figure if isinstance(chosen, int) else SpanFigure("", ""))

    def begin(self, label: str) -> None:
        """Take an action, or offer its choices."""
        action = next(action for action in bridge_actions(self.subject) if action.label == label)
        if action.choices and not action.choices[0].label:
            self.take(action, action.choices[0])
        else:
            pop_up(self.buttons[label], partial(self._offer_choices, action))

    def take(self, action: BridgeAction, choice: ActionChoice) -> None:
        self.controller.run(action.label, choice.command)

    def _offer_choices(self, action: BridgeAction, menu: QMenu) -> None:
        offer_choices(menu, action, self.take)
        for item, choice in zip(menu.actions(), action.choices, strict=True):
            item.hovered.connect(partial(self.span.show_at_stake, choice.at_stake))
        menu.aboutToHide.connect(partial(self.span.show_at_stake, None))

    def _offer_people(self, menu: QMenu) -> None:
        self.offer_step(menu, "Spread them along the bridge", SpreadOut())
        menu.addSeparator()
        present = spans.parties_present(self.subject)
        for party in self.subject.campaign.parties:
            change = partial(self.run, "Change who is here", BringParty(party.id, party not in present))
            offer(menu, party.title, change, checked=party in present)

    def _edit_figure(self, label: str, change: Callable[[SpanFigure], SpanFigure]) -> None:
        if isinstance(index := self.span.picked, int):
            figure = change(spans.people(self.subject)[index].figure)
            self.run("Change a grip", SetGrip(index, figure.holds, figure.swings))

    def _row(self, person: Person) -> list[str]:
        texts = [person.figure.name, self._whereabouts(person)]
        if spans.is_barred(self.subject, person.traveller):
            texts.append("barred")
        elif person.figure.posture in ("standing", "clinging"):
            texts += self._prospects(person)
        return texts + [""] * (self.listing.columnCount() - len(texts))

    def _prospects(self, person: Person) -> list[str]:
        subject, traveller = self.subject, person.traveller
        texts = ["" if subject.crossing.destroyed else percent(falling.chance_to_cross(subject, traveller))]
        if self._build == "rope" and not spans.fallen_stretches(subject):
            cut = {cut.rope for cut in spans.span_of(subject).cuts}
            for rope in ROPES:
                chance = falling.chance_if_cut(subject, person, rope)
                texts.append(
                    "" if rope in cut else "swings" if chance is None else f"{percent(chance)} hangs on"
                )
        if self._build == "log":
            verdict = "yes" if logs.can_shift(subject, traveller) else "no"
            texts.append(f"{verdict}: up to {round(float(logs.longest_log_ft(subject, traveller)), 1):g} ft")
        return texts

    def _whereabouts(self, person: Person) -> str:
        figure, whole = person.figure, spans.whole_span(self.subject)
        side = "left" if figure.at_ft <= 0 else "right"
        where = {
            "standing": f"On the bridge, {figure.at_ft:g} ft out"
            if whole.holds(figure)
            else f"On the {side} bank",
            "clinging": f"Hanging on, {figure.at_ft:g} ft out",
            "swung": f"On the rope, against the {side} wall",
            "fallen": f"Fell {self.subject.depths}",
        }[figure.posture]
        habits = {"crawls": self._build == "log", "drops_held": self._build in ("suspension", "wooden")}
        words = {"crawls": "crawls", "drops_held": "drops what is held"}
        kept = [
            words[key]
            for key, matters in habits.items()
            if matters and self.subject.rules.attribute(person.traveller, key)
        ]
        return "; ".join([where, *kept])
