"""The inspector's page for a crossing. What its kind adds comes from the rule pack."""

import math
from collections.abc import Callable, Hashable, Iterable
from dataclasses import fields, replace
from typing import Any, get_args

from PySide6.QtGui import QIcon

from fordwright.core.words import capitalised
from fordwright.geometry.points import Point
from fordwright.model.edits.snapping import tidy
from fordwright.model.features import KEEPER, NOTHING, Crossing, Season, Toll
from fordwright.model.map import Map
from fordwright.model.party import TravellerKind
from fordwright.model.positions import Position
from fordwright.network.lookup import describe_position
from fordwright.network.sites.records import Placement
from fordwright.network.sites.survey import survey
from fordwright.render.map.icons import crossing_icon
from fordwright.rules.crossing import lies_in_river
from fordwright.rules.specs import TraitSpec
from fordwright.ui.inspector.feature_pages import MOST_AMOUNT, FeaturePage
from fordwright.ui.shell.document import Document
from fordwright.ui.sites.rows import whereabouts
from fordwright.ui.sites.setting import kinds_for
from fordwright.ui.widgets.basic import push_button
from fordwright.ui.widgets.fields import ChoiceField, FlagsField, number_field, spell_word, word_labels
from fordwright.ui.widgets.form import attribute
from fordwright.ui.widgets.trait_fields import add_traits, trait_binding, trait_label, trait_tip

_COMPASS = ("East", "South-east", "South", "South-west", "West", "North-west", "North", "North-east")
_ASHORE = 0.1
"""How far from the water a bank is marked, in map units."""


class CrossingPage(FeaturePage):
    def add_fields(self, feature: Crossing) -> None:
        rules = self.document.rules
        kind = rules.kind(feature.kind)
        self._keep = push_button("Keep it here", self._accept_spot, "Take the flag off it.", "pin-outline")
        self.form.add_wide(self._keep)
        self.add_name()
        choices = {each.id: each.label for each in kinds_for(rules, feature)}
        kinds = ChoiceField(choices, lambda kind_id: crossing_icon(rules.kind(kind_id).symbol, self.map))
        self.form.add("Kind", kinds, "kind", kind.help)
        for spec in kind.traits.values():
            self._add_trait(spec, kind.traits.values())
        if lies_in_river(rules, feature.kind):
            self.add_secret()
        elif feature.kind != NOTHING:
            self.add_flag("Destroyed", "destroyed", "It stays on the map, and routes go round it.")
            self.add_secret()
            self._add_terms()
        self.add_notes()

    def heading(self, feature: Crossing) -> tuple[QIcon, str]:
        kind, placement = self.document.rules.kind(feature.kind), self._placement()
        self.warning.say(placement.problem or ("" if kind.known else kind.help))
        self._keep.setVisible(feature.lost_site)
        symbol = crossing_icon(kind.symbol, self.map, feature.traits)
        return symbol, whereabouts(self.map, placement)

    def title_of(self, feature: Crossing) -> str:
        summary = self.document.rules.describe(feature)
        return feature.name or capitalised(summary)

    def apply(self, label: str, change: Callable[[Any], Any], merge: Hashable = None) -> None:
        feature = self.feature
        if feature and (kind := change(feature).kind) != feature.kind:
            self._surveyor.change_kind(feature, kind)
        else:
            super().apply(label, change, merge)

    def _accept_spot(self) -> None:
        self.document.edit("Keep crossing", self.map.with_item(replace(self.feature, lost_site=False)))

    def _placement(self) -> Placement:
        return survey(self.map).placements[self.ref.id]

    def _add_trait(self, spec: TraitSpec, among: Iterable[TraitSpec]) -> None:
        if spec.type == "position":
            self.form.add(
                trait_label(spec),
                _BankField(self._placement, lambda: self.map),
                trait_binding(spec.key),
                trait_tip(spec),
            )
        else:
            add_traits(self.form, [spec], among=among)

    def _add_terms(self) -> None:
        self.form.add_heading("Terms of passage")
        for payer in fields(Toll):
            label = "Toll on bulk" if payer.name == "bulk" else f"Toll per {payer.name}"
            self.form.add(label, number_field(0, MOST_AMOUNT, empty=0), attribute("toll", payer.name))
        self.form.add("Minutes of delay", number_field(0, MOST_AMOUNT, empty=0), "minutes")
        self.form.add("Closed in", FlagsField(word_labels(*get_args(Season))), "closed_in")
        barred = {
            kind: "People" if kind == "person" else f"{spell_word(kind)}s" for kind in get_args(TravellerKind)
        }
        self.form.add("Bars", FlagsField(barred), "bars")
        self.form.add("Held by", _HolderField(self.document), "held_by", "They turn everyone else back (B3).")


class _HolderField(ChoiceField):
    def __init__(self, document: Document) -> None:
        super().__init__({})
        self._document = document

    def show_value(self, value: str) -> None:
        choices = {"": "Nobody", KEEPER: "Its keeper"}
        choices |= {party.id: party.title for party in self._document.campaign.parties}
        self.offer(choices | {value: choices.get(value, value)})
        super().show_value(value)


class _BankField(ChoiceField):
    """A trait that names a bank, such as a drawbridge's hinge, offered by the points of the compass."""

    def __init__(self, placement: Callable[[], Placement], current_map: Callable[[], Map]) -> None:
        super().__init__({})
        self._placement, self._map = placement, current_map

    def show_value(self, value: Position | None) -> None:
        (x, y), (dx, dy) = self._placement().point, self._placement().across
        choices: dict[Position | None, str] = {None: "Not set"}
        for sign in (-1, 1):
            bearing = round(math.atan2(sign * dy, sign * dx) / math.tau * 8) % 8
            bank = tidy(Point(x + sign * dx * _ASHORE, y + sign * dy * _ASHORE))
            chosen = isinstance(value, Point) and math.dist(value, bank) < _ASHORE / 2
            choices[value if chosen else bank] = f"{_COMPASS[bearing]} bank"
        if value is not None:
            choices.setdefault(value, f"The bank with {describe_position(self._map(), value)}")
        self.offer(choices)
        super().show_value(value)
