"""The packs in force, merged and checked."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from fordwright.core.frozen import FrozenMap
from fordwright.model.features import Crossing
from fordwright.model.party import LEVEL, Party, Traveller
from fordwright.model.tables import Table
from fordwright.model.traits import Trait
from fordwright.rules.formulas import NumberValue, Values
from fordwright.rules.journey_specs import ConditionSpec, EventHook, EventName, TravelSpec
from fordwright.rules.notation import DiceSpec, TotalRange
from fordwright.rules.specs import REVEALED, KindSpec, PackInfo, RuleText, SiteResult, TraitSpec
from fordwright.rules.steps import Roll

T = TypeVar("T")

_SLOWEST_MPH, _FASTEST_MPH = 0.01, 10**6


@dataclass(frozen=True, eq=False)
class Rulebook:
    packs: tuple[PackInfo, ...]
    rules: Mapping[str, RuleText]
    attributes: Mapping[str, TraitSpec]
    all_kinds: Mapping[str, KindSpec]
    checks: Mapping[str, Roll]
    sites: Mapping[str, SiteResult]
    travel: TravelSpec
    conditions: Mapping[str, ConditionSpec]
    counters: Mapping[str, TraitSpec]
    hooks: tuple[EventHook, ...]
    tables: tuple[Table, ...]
    tables_called: tuple[str, ...]
    """The folded names of the tables that steps roll on. A map may be the one to supply them."""
    warnings: tuple[str, ...] = ()
    files: tuple[Path, ...] = ()
    """The house packs that were read."""

    @cached_property
    def kinds(self) -> Mapping[str, KindSpec]:
        """The kinds of crossing that can be put on a map."""
        return {key: kind for key, kind in self.all_kinds.items() if kind.shape != "unplaced"}

    def kind(self, kind_id: str) -> KindSpec:
        return self.all_kinds.get(kind_id) or KindSpec(
            kind_id,
            kind_id.replace("-", " ").capitalize(),
            "No rule pack in force has this kind.",
            known=False,
        )

    def lineage(self, kind_id: str) -> tuple[str, ...]:
        """A kind and those that it is `like`, nearest first."""
        return kind_id, *self.kind(kind_id).ancestors

    def is_like(self, kind_id: str, *others: str) -> bool:
        """Whether a kind is one of the others, or descends from one."""
        return not set(others).isdisjoint(self.lineage(kind_id))

    @property
    def has_procedures(self) -> bool:
        """Whether anything happens on the road besides meals."""
        return any(hook.id != "meals" for hook in self.hooks)

    def hooks_on(self, event: EventName) -> tuple[EventHook, ...]:
        return tuple(hook for hook in self.hooks if hook.on == event)

    def attributes_for(self, kind_ids: Iterable[str]) -> tuple[TraitSpec, ...]:
        """The attributes that count on a journey that meets these kinds of crossing."""
        used = self.travel.speed.names.union(
            *(hook.steps.names for hook in self.hooks),
            *(self.kind(kind_id).attributes for kind_id in set(kind_ids)),
        )
        return tuple(spec for key, spec in self.attributes.items() if key in used)

    def trait(self, crossing: Crossing, key: str) -> Trait | None:
        spec = self.kind(crossing.kind).traits.get(key)
        return spec.value_in(crossing.traits) if spec else None

    def attribute(self, traveller: Traveller, key: str) -> Trait | None:
        """Return the value of a traveller's attribute today, with any conditions applied."""
        value: Trait | Fraction | None = (
            self.traveller_values(traveller)[key] if key in self.attributes else None
        )
        return float(value) if isinstance(value, Fraction) else value

    def trait_number(self, crossing: Crossing, key: str) -> float:
        return _as_float(self.trait(crossing, key))

    def attribute_number(self, traveller: Traveller, key: str) -> float:
        return _as_float(self.attribute(traveller, key))

    def crossing_values(self, crossing: Crossing) -> Values:
        """What formulas can read of a crossing."""
        values = exact_values(self.kind(crossing.kind).traits, crossing.traits_as_built)
        return {**values, "crossing": crossing.title}

    def traveller_values(self, traveller: Traveller) -> Values:
        """What formulas can read of a traveller."""
        return _traveller_values(self, traveller)

    def as_seen(self, crossing: Crossing) -> Crossing:
        """The crossing as players take it to be (G8, U5, D7)."""
        specs = self.kind(crossing.kind).traits
        revealed = self.trait(crossing, REVEALED)
        seen: dict[str, Trait] = {}
        for key, spec in specs.items():
            value = spec.value_in(crossing.traits)
            if not revealed:
                value = None if spec.hidden else spec.looks_like.get(str(value), value)
            # Stating a default would hint that something else was there.
            if value is not None and value != spec.default:
                seen[key] = value
        return replace(crossing, traits=FrozenMap(seen))

    def in_doubt(self, crossing: Crossing) -> bool:
        """Whether a crossing that looks like this one could have hidden traits."""
        return any(
            spec.hidden or spec.value_in(crossing.traits) in (*spec.looks_like, *spec.looks_like.values())
            for spec in self.kind(crossing.kind).traits.values()
        )

    def rules_for(self, crossing: Crossing) -> tuple[RuleText, ...]:
        kind, values = self.kind(crossing.kind), self.crossing_values(crossing)
        return tuple(
            self.rules[rule]
            for rule in kind.rules
            if rule not in kind.applies or kind.applies[rule].of(values)
        )

    def describe(self, crossing: Crossing) -> str:
        kind = self.kind(crossing.kind)
        summary = kind.summary.fill(self.crossing_values(crossing)) if kind.summary else kind.label.lower()
        return " ".join(summary.split())

    @cached_property
    def _numbers(self) -> Mapping[str, NumberValue]:
        return {number.path: number.value for rule in self.rules.values() for number in rule.numbers}

    def _typed(self, path: str, wanted: type[T]) -> T:
        value = self._numbers[path]
        if not isinstance(value, wanted):
            raise TypeError(f"{path} is not a {wanted.__name__}")
        return value

    def whole(self, path: str) -> int:
        return self._typed(path, int)

    def number(self, path: str) -> Fraction:
        value = self._numbers[path]
        return value if isinstance(value, Fraction) else Fraction(self.whole(path))

    def dice(self, path: str) -> DiceSpec:
        return self._typed(path, DiceSpec)

    def span(self, path: str) -> TotalRange:
        return self._typed(path, TotalRange)

    def word(self, path: str) -> str:
        return self._typed(path, str)

    def keys(self, path: str) -> tuple[str, ...]:
        """Return the keys of the rows of one of a rule's tables."""
        prefix = f"{path}."
        numbers = self.rules[path.partition(".")[0]].numbers
        return tuple(number.path.removeprefix(prefix) for number in numbers if number.path.startswith(prefix))

    def lookup(self, path: str, total: int) -> str | None:
        """The first row of a table whose range holds the total."""
        return next((key for key in self.keys(path) if total in self.span(f"{path}.{key}")), None)

    def pace(self, party: Party) -> float:
        """The slowest member's speed in mph (T1)."""
        pace = self.pace_name(party)
        return max(
            min(_speed(self, member, pace) for member in party.members or (Traveller(""),)), _SLOWEST_MPH
        )

    def pace_name(self, party: Party) -> str:
        """The party's pace if these rules have it, or else their usual one."""
        return party.pace if party.pace and party.pace in self.travel.paces else self.travel.usual_pace

    def speed_limit(self, party: Party, terrain: str, way: str = "none") -> float:
        """The most mph that a standard terrain allows, on a way or off it (F1). Infinite for most packs."""
        if self.travel.speed_limit is None:
            return math.inf
        values = {"@pace": self.pace_name(party), "@terrain": terrain, "@way": way}
        return max(float(min(self.travel.speed_limit.of(values), _FASTEST_MPH)), _SLOWEST_MPH)

    def way_factor(self, road_class: str) -> float:
        return float(self.number(f"T2.ways.{road_class}"))

    def terrain_factor(self, terrain: str) -> float:
        path = f"T2.terrain.{terrain}"
        return float(self.number(path if path in self._numbers else "T2.terrain.plains"))


def _as_float(value: Trait | None) -> float:
    return float(value) if isinstance(value, int | float) else 0.0


def exact_values(specs: Mapping[str, TraitSpec], traits: Mapping[str, Trait]) -> dict[str, Any]:
    """The value of every spec, with decimals as the fractions that were typed: 0.1 is a tenth."""
    values = {key: spec.value_in(traits) for key, spec in specs.items()}
    return {key: Fraction(str(value)) if isinstance(value, float) else value for key, value in values.items()}


@lru_cache(maxsize=2048)
def _traveller_values(rules: Rulebook, traveller: Traveller) -> Values:
    values = {
        **exact_values(rules.attributes, traveller.traits),
        **{LEVEL + key: traveller.traits.get(LEVEL + key, 0) for key in rules.conditions},
        "kind": traveller.kind,
        "who": traveller.name,
    }
    for spec in rules.conditions.values():
        if values[LEVEL + spec.id]:
            values |= {key: formula.of(values) for key, formula in spec.attributes.items()}
    return values


@lru_cache(maxsize=2048)
def _speed(rules: Rulebook, traveller: Traveller, pace: str) -> float:
    values = {**rules.traveller_values(traveller), "@pace": pace}
    slowing = (it.speed.of(values) for it in rules.conditions.values() if it.speed and values[LEVEL + it.id])
    return float(max(0, min(math.prod(slowing, start=rules.travel.speed.of(values)), _FASTEST_MPH)))
