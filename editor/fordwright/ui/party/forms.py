"""The fields of a party and of a traveller."""

from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from fordwright.core.errors import InputError
from fordwright.model.edits.members import with_kind
from fordwright.model.map import Map
from fordwright.model.party import Boat, Party, Traveller, TravellerKind
from fordwright.network.sites.survey import survey
from fordwright.rules.boats import boat_kinds, is_carried
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.sites import site_mix
from fordwright.rules.specs import TraitSpec
from fordwright.ui.widgets.fields import (
    ChoiceField,
    FlagField,
    NotesField,
    TextField,
    number_field,
    word_labels,
)
from fordwright.ui.widgets.form import Binding, Form, attribute
from fordwright.ui.widgets.position_fields import position_field
from fordwright.ui.widgets.trait_fields import add_traits


def party_form(current_map: Callable[[], Map]) -> Form:
    form = Form()
    form.add("Party name", TextField(lambda text: text.strip() or None), "name")
    form.add(
        "Played by",
        ChoiceField({"players": "The players", "gm": "The GM"}),
        "side",
        "A GM's party lifts no fog, and players see it only while it is in their sight.",
    )
    form.add(
        "Starts at", position_field(current_map, optional=True), "at", "Where a new game finds the party."
    )
    form.add(
        "Crosses",
        ChoiceField({"together": "Together", "one-by-one": "One by one"}),
        "crosses",
        "Decides who is caught when a bridge goes down. Rule C6.",
    )
    form.add(
        "Purse", number_field(-1e12, 1e12, placeholder="Not counted"), "purse", "What it starts a game with."
    )
    rations = "What it starts a game with. One feeds a person for a day. Rule J3."
    form.add("Rations", number_field(0, 1e9, placeholder="Not counted"), "rations", rations)
    form.add("Pace", ChoiceField({}), "pace", "The pace that it starts a game at.")
    form.add(
        "Guide", FlagField("Has one who knows the country"), "guide", "With a guide, it doesn't get lost."
    )
    form.add(
        "Bulk goods", number_field(0, 1e9, empty=0), "bulk", "Units that some tolls charge for. Rule G10."
    )
    form.add("Notes", NotesField(), "notes")
    return form


def show_party(form: Form, rules: Rulebook, party: Party) -> None:
    """Fill a party's form, showing only the fields that these rules use."""
    paces = form.fields["Pace"]
    assert isinstance(paces, ChoiceField)
    form.show_record(party)
    paces.offer(word_labels(*rules.travel.paces))
    paces.show_value(rules.pace_name(party))
    form.show_row("Rations", party.rations is not None or rules.has_procedures)
    form.show_row("Pace", len(rules.travel.paces) > 1)
    form.show_row("Guide", any("@guide" in hook.steps.names for hook in rules.hooks))


def boat_form(current_map: Callable[[], Map]) -> Form:
    """Make the form for a party's boat, which `show_boat` fills."""

    def with_kind(party: Party, kind: str | None) -> Party:
        return replace(party, boat=replace(party.boat or Boat(kind), kind=kind) if kind else None)

    def of_boat(name: str) -> Binding:
        return Binding(
            lambda party: party.boat and getattr(party.boat, name),
            lambda party, value: replace(party, boat=party.boat and replace(party.boat, **{name: value})),
        )

    form = Form()
    kind = Binding(lambda party: party.boat and party.boat.kind, with_kind)
    form.add("Boat", ChoiceField({}), kind, "With a boat, routes can go by river, lake and sea. Rule W1.")
    form.add(
        "How many", number_field(1, 1000, whole=True, placeholder="As many as they need"), of_boat("count")
    )
    lies = "It can't be carried, so it is used only from here. Empty is where the party starts. Rule W4."
    form.add("Lies at", position_field(current_map, optional=True), of_boat("at"), lies)
    return form


def show_boat(form: Form, rules: Rulebook, party: Party) -> None:
    """Fill a boat's form, showing only the fields that count for its kind."""
    kinds = form.fields["Boat"]
    assert isinstance(kinds, ChoiceField)
    kinds.offer({None: "None", **word_labels(*boat_kinds(rules))})
    kinds.show_value(party.boat and party.boat.kind)
    form.show_record(party)
    form.show_row("How many", party.boat is not None)
    form.show_row("Lies at", party.boat is not None and not is_carried(rules, party))


def member_form(attributes: tuple[TraitSpec, ...]) -> Form:
    form = Form()
    form.add("Name", TextField(_member_name), "name")
    form.add(
        "Kind",
        ChoiceField(word_labels(*get_args(TravellerKind))),
        Binding(attribute("kind").read, with_kind),
        "Carts never roll. Rule C1.",
    )
    add_traits(form, attributes)
    return form


def attributes_in_use(map: Map, rules: Rulebook) -> tuple[TraitSpec, ...]:
    """Return the attributes that the map's crossings use, or that an unsurveyed site might."""
    sorts_of_site = {site.facts for site in survey(map).unsurveyed}
    possible = {found.kind for facts in sorts_of_site for found in site_mix(rules, facts)}
    return rules.attributes_for(sorted(possible | {crossing.kind for crossing in map.crossings}))


def summary(member: Traveller, attributes: tuple[TraitSpec, ...]) -> str:
    return ", ".join(
        f"{spec.label} {spec.describe(spec.value_in(member.traits))}"
        for spec in attributes
        if spec.key in member.traits and member.kind in spec.carried_by
    )


def _member_name(text: str) -> str:
    if not text.strip():
        raise InputError("A traveller needs a name.", "Type one, or press Esc to keep the old one.")
    return text.strip()
