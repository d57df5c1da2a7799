"""Read a pack's sections on journeys: `travel`, `conditions`, `events` and `tables`."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import get_args

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.core.words import fold, quoted
from fordwright.model.tables import EncounterArea, Table
from fordwright.model.terrain import STANDARD_TERRAIN
from fordwright.rules.formulas import Formula, Scope, Sort
from fordwright.rules.journey_specs import ConditionSpec, EventHook, EventName, TravelSpec
from fordwright.rules.packs.formula_names import CLOCK_NAMES, EVENT_NAMES, GROUND_NAMES, HEADCOUNT_NAMES, WAYS
from fordwright.rules.packs.kinds import SEASON
from fordwright.rules.packs.parts import Part, identifier, label_from
from fordwright.rules.packs.procedures import Library, StepReader
from fordwright.rules.packs.traits import traveller_scope, variables
from fordwright.rules.specs import TraitSpec
from fordwright.rules.tables import Tables
from fordwright.serialization.scalars import parse_bool

_TRAVEL_KEYS = (
    *("speed", "speed-limit", "paces", "usual-pace", "watch-hours", "forced-hours"),
    *("night", "rations-a-day", "rescue-minutes"),
)
_CONDITION_KEYS = (
    *("label", "help", "rule", "stacks", "becomes", "speed", "attributes", "ends", "days"),
    *("absent", "rescued"),
)
_MOST_LEVELS = 100


def read_travel(part: Part, numbers: Scope, attributes: Mapping[str, TraitSpec]) -> TravelSpec:
    paces = tuple(fold(item.text) for item in part.only(_TRAVEL_KEYS)["paces"].items)
    paced = numbers.knowing(_pace(paces))
    limit, impersonal = part["speed-limit"], replace(numbers, conditions=())
    return TravelSpec(
        speed=_formula(part.needed("speed"), traveller_scope(paced, attributes)),
        speed_limit=_formula(limit, impersonal.knowing(_pace(paces) | GROUND_NAMES)) if limit else None,
        paces=paces,
        usual_pace=part["usual-pace"].choice(paces) if part["usual-pace"] else next(iter(paces), "normal"),
        watch_hours=_figure(part.needed("watch-hours"), numbers, 0.25, 24),
        forced_hours=_figure(part.needed("forced-hours"), numbers, 0, 24),
        night=_formula(part.needed("night"), impersonal.knowing(CLOCK_NAMES), "condition"),
        rations_a_day=_formula(part.needed("rations-a-day"), impersonal.knowing(HEADCOUNT_NAMES)),
        rescue_minutes=_figure(part.needed("rescue-minutes"), numbers, 0, 1440),
    )


def condition_ids(section: Part) -> tuple[str, ...]:
    return tuple(identifier(part).replace("_", "-") for part in section.entries.values())


def read_conditions(
    section: Part, numbers: Scope, attributes: Mapping[str, TraitSpec], rule_ids: Collection[str]
) -> dict[str, ConditionSpec]:
    ids, specs = condition_ids(section), {}
    scope = traveller_scope(numbers, attributes)
    figures = [key for key, spec in attributes.items() if spec.type in ("whole", "number")]
    for key, part in zip(ids, section.entries.values(), strict=True):
        own = scope.knowing({"level": numbers.level_of(key)})
        changed = part.only(_CONDITION_KEYS)["attributes"].entries.values()
        specs[key] = ConditionSpec(
            key,
            part["label"].text or label_from(key),
            part["help"].text,
            part["rule"].choice(rule_ids) if part["rule"] else "J2",
            most=int(_figure(part["stacks"], numbers, 1, _MOST_LEVELS)) if part["stacks"] else 1,
            becomes=part["becomes"].choice(ids, "condition") if part["becomes"] else "",
            speed=_formula(part["speed"], own) if part["speed"] else None,
            attributes=FrozenMap(
                (each.key.choice(figures, "attribute with a number"), _formula(each, own))
                for each in changed
                if each
            ),
            ends=part["ends"].choice(("never", "camp", "rest")) if part["ends"] else "never",
            days=int(_figure(part["days"], numbers, 0, 100_000)) if part["days"] else 0,
            absent=part["absent"].read_or(parse_bool, False),
            rescued=part["rescued"].choice(ids, "condition") if part["rescued"] else "",
        )
    return specs


def read_events(
    section: Part, library: Library, numbers: Scope, counters: Mapping[str, TraitSpec], travel: TravelSpec
) -> tuple[EventHook, ...]:
    scope = numbers.knowing(EVENT_NAMES | _pace(travel.paces)).having(**variables(counters), season=SEASON)
    hooks = []
    for key, part in section.entries.items():
        on: EventName = part.only(("on", "rule", "steps")).needed("on").choice(get_args(EventName), "event")
        rule = part["rule"].choice(library.rule_ids) if part["rule"] else "J1"
        reader = StepReader(
            library, scope, counters, (), rule, subject="party", purpose=key.replace("-", " ")
        )
        if (steps := reader.block(part["steps"])).steps:
            hooks.append(EventHook(key, on, steps, frozenset(reader.writes)))
    return tuple(hooks)


def read_tables(section: Part) -> tuple[tuple[Table, ...], list[str]]:
    """Read a pack's random tables, and return them with any warnings about them."""
    parts = {key: part for key, part in section.entries.items() if part}
    tables = tuple(map(_table, parts.values()))

    def blame(table: Table, totals: str, error: InputError) -> InputError:
        part = parts[fold(table.name)]
        at = dict(zip(table.results, _rows(part).values(), strict=True)).get(totals, part)
        return at.error(error.cause, error.remedy)

    return tables, Tables(tables).check(tables, blame)


def _table(part: Part) -> Table:
    area = part.only(("dice", "encounters", "results"))["encounters"]
    results = FrozenMap((totals, row.text) for totals, row in _rows(part).items())
    return Table(
        name=part.name, dice=part["dice"].text, encounters=_area(area) if area else None, results=results
    )


def _rows(table: Part) -> dict[str, Part]:
    """Results by their totals. Those in a plain list are numbered from 1."""
    results = table.needed("results")
    if isinstance(results.value, dict):
        return {row.name: row for row in results.entries.values()}
    return {str(total): row for total, row in enumerate(results.items, 1)}


def _area(part: Part) -> EncounterArea:
    def words(key: str) -> tuple[str, ...]:
        return tuple(fold(item.text) for item in part[key].items)

    part.only(("crossing", "region", "way", "terrain", "time"))
    area = EncounterArea(
        crossing=words("crossing"),
        region=words("region"),
        way=tuple(item.choice(WAYS, "way") for item in part["way"].items),
        terrain=tuple(item.choice(STANDARD_TERRAIN, "terrain") for item in part["terrain"].items),
    )
    return replace(area, time=part["time"].choice(("day", "night"))) if part["time"] else area


def _pace(paces: tuple[str, ...]) -> dict[str, Formula]:
    return {"pace": Formula.variable("@pace", "word", paces)}


def _formula(part: Part, scope: Scope, sort: Sort = "number") -> Formula:
    return part.read(lambda text: scope.formula(text, sort))


def _figure(part: Part, numbers: Scope, low: float, high: float) -> float:
    """A formula of rule numbers alone, worked out."""
    value = _formula(part, replace(numbers, conditions=())).of({})
    if not low <= value <= high:
        raise part.error(f"{quoted(part.name)} is out of range.", f"Use a number from {low:g} to {high:,g}.")
    return float(value)
