"""Read kinds of crossing, and what the site table can find."""

from collections.abc import Mapping
from dataclasses import replace
from typing import get_args

from fordwright.core.frozen import FrozenMap
from fordwright.core.words import quoted
from fordwright.model.features import UNSURVEYED, Season
from fordwright.rules.formulas import Formula, Scope
from fordwright.rules.packs.formula_names import TIME_NAMES
from fordwright.rules.packs.layers import STEP_LISTS
from fordwright.rules.packs.parts import Part, identifier, label_from
from fordwright.rules.packs.procedures import Library, StepReader
from fordwright.rules.packs.traits import traveller_kinds, traveller_scope, variables
from fordwright.rules.specs import SYMBOLS, KindSpec, Procedure, Shape, SiteResult, TraitSpec, Trips
from fordwright.rules.steps import End
from fordwright.serialization.scalars import parse_bool

_KEYS = (
    *("like", "label", "help", "summary", "symbol", "shape", "close-up", "rules", "traits", "attributes"),
    *("bars", "rollers", "minutes", "swept-away-when", "trips", *STEP_LISTS),
)
_CLOSE_UPS = ("side-view", "board", "drawbridge")
_TURN_ENDS: tuple[End, ...] = ("across", "harmed", "stranded")

SEASON = Formula.variable("season", "word", get_args(Season))
_SETTING = {
    "who": Formula.variable("who", "word"),
    "season": SEASON,
    "flooded": Formula.variable("flooded", "condition"),
    "party_size": Formula.variable("party_size", "number"),
    "together": Formula.variable("together", "condition"),
}


def ancestors_of(kinds: Mapping[str, Part], key: str) -> tuple[str, ...]:
    """The kinds that one is `like`, nearest first. `inherited` has refused any loop."""
    if not kinds[key]["like"]:
        return ()
    like = kinds[key]["like"].choice(kinds)
    return like, *ancestors_of(kinds, like)


def inherited(kinds: Mapping[str, Part], key: str, heirs: tuple[str, ...] = ()) -> Part:
    """Return a kind's definition merged over that of the kind that it is `like`."""
    kind = kinds[key].only(_KEYS)
    if not kind["like"]:
        return kind
    like = kind["like"].choice(kinds, "kind of crossing")
    if like in (key, *heirs) or len(heirs) > 8:
        raise kind["like"].error(
            f"{quoted(kind.name)} is like itself, or at too many removes.", "Name another kind."
        )
    base = inherited(kinds, like, (*heirs, key))
    return base.having({name: part for name, part in base.entries.items() if name != "label"}).under(kind)


def read_kind(
    part: Part,
    traits: Mapping[str, TraitSpec],
    attributes: Mapping[str, TraitSpec],
    library: Library,
    numbers: Scope,
) -> KindSpec:
    kind_id = identifier(part).replace("_", "-")
    if kind_id == UNSURVEYED:
        raise part.error(f"The name {quoted(kind_id)} already has a meaning.", "Choose another.")
    for key in traits.keys() & attributes.keys():
        raise part["traits"][key.replace("_", "-")].error(
            f"{quoted(key)} is also an attribute of travellers.", "Give one of them another name."
        )
    scope = numbers.having(**variables(traits), crossing=Formula.variable("crossing", "word"))
    rules = _rules(part["rules"], StepReader(library, scope))
    procedure = _procedure(part, StepReader(library, scope, traits), attributes)
    listed = {item.choice(attributes, "attribute") for item in part["attributes"].items}
    return KindSpec(
        kind_id,
        part["label"].text or label_from(kind_id),
        part["help"].text,
        symbol=part["symbol"].choice(SYMBOLS) if part["symbol"] else "generic",
        shape=part["shape"].choice(get_args(Shape)) if part["shape"] else "either",
        traits=FrozenMap(traits),
        attributes=tuple(key for key in attributes if key in listed or key in procedure.names),
        rules=tuple(rules),
        bars=traveller_kinds(part["bars"]),
        close_up=part["close-up"].choice(_CLOSE_UPS) if part["close-up"] else "",
        applies=FrozenMap({rule: formula for rule, formula in rules.items() if formula}),
        summary=part["summary"].read_or(scope.template, None),
        procedure=procedure,
    )


def _rules(part: Part, reader: StepReader) -> dict[str, Formula | None]:
    """A list of IDs, or IDs with the condition under which each applies."""
    ids = reader.library.rule_ids
    if not isinstance(part.value, dict):
        return dict.fromkeys(item.choice(ids, "rule") for item in part.items)
    return {
        when.key.choice(ids, "rule"): reader.formula(when, "condition")
        for when in part.entries.values()
        if when
    }


def _procedure(part: Part, crossing: StepReader, attributes: Mapping[str, TraitSpec]) -> Procedure:
    def reader(scope: Scope, *ends: End) -> StepReader:
        return StepReader(crossing.library, scope, {**crossing.settable, **attributes}, ends)

    setting = crossing.scope.having(**_SETTING).knowing(TIME_NAMES)
    personal = replace(traveller_scope(setting, attributes), conditions=tuple(crossing.library.conditions))
    trips = None
    if given := part["trips"].only(("capacity", "minutes")):
        figures = (given[key] or replace(given, value="0") for key in ("capacity", "minutes"))
        trips = Trips(*(crossing.formula(figure, "number") for figure in figures))
    turn = reader(setting, *_TURN_ENDS, "one-harmed") if trips else reader(personal, *_TURN_ENDS, "collapse")
    each, collapse = (
        turn.block(part["each"]),
        part["collapse"] or part.having({"end": replace(part, value="harmed")}),
    )
    swept_away = part["swept-away-when"]
    return Procedure(
        first=reader(setting).block(part["first"]),
        each=each,
        collapse=reader(personal, *_TURN_ENDS).block(collapse),
        yearly=reader(setting).block(part["yearly"]),
        trips=trips,
        rollers=traveller_kinds(part["rollers"]) or Procedure.rollers,
        minutes=crossing.formula(part["minutes"], "number") if part["minutes"] else None,
        swept_away=crossing.formula(swept_away, "condition") if swept_away else None,
        personal=crossing.library.personal,
    )


def read_sites(section: Part, table: Part, kinds: Mapping[str, KindSpec]) -> dict[str, SiteResult]:
    """Read what each row of the site tables stands for: one of the section's results, or a kind."""
    placeable = [key for key, kind in kinds.items() if kind.shape != "unplaced"]
    sites = {key: SiteResult(key) for key in placeable}
    for key, part in section.entries.items():
        kind = kinds[part.only(("kind", "traits", "roll-condition")).needed("kind").choice(placeable)]
        traits = {}
        for trait in part["traits"].entries.values():
            settable = [name for name, spec in kind.traits.items() if spec.type != "position"]
            spec = kind.traits[trait.key.choice(settable, "trait of this kind")]
            traits[spec.key] = trait.read(spec.read)
        sites[key] = SiteResult(kind.id, FrozenMap(traits), part["roll-condition"].read_or(parse_bool, False))
        if sites[key].rolls_condition and "condition" not in kind.traits:
            raise part["roll-condition"].error(f"A {kind.id} has no condition.", "Remove this line.")
    conditions = kinds["bridge"].traits["condition"].choices
    for name, number in table.entries.items():
        for row in number["value"].entries.values() if isinstance(number["value"].value, dict) else ():
            row.key.choice(conditions if name.endswith("condition") else sites, "row of this table")
    return sites
