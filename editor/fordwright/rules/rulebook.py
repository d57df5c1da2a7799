"""The packs in force, merged and checked."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from fordwright.core.frozen import FrozenMap
from fordwright.model.features import Crossing
from fordwright.model.party import Party, Traveller
from fordwright.model.traits import Trait
from fordwright.rules.formulas import NumberValue, Values
from fordwright.rules.notation import DiceSpec, TotalRange
from fordwright.rules.specs import REVEALED, KindSpec, PackInfo, RuleText, SiteResult, TraitSpec
from fordwright.rules.steps import Roll

T = TypeVar("T")

_SPEED = "speed_mph"
_SLOWEST_MPH = 0.01


@dataclass(frozen=True, eq=False)
class Rulebook:
    packs: tuple[PackInfo, ...]
    rules: Mapping[str, RuleText]
    attributes: Mapping[str, TraitSpec]
    all_kinds: Mapping[str, KindSpec]
    checks: Mapping[str, Roll]
    sites: Mapping[str, SiteResult]
    files: tuple[Path, ...] = ()
    """The house packs that were read."""

    @cached_property
    def kinds(self) -> Mapping[str, KindSpec]:
        """Those that can be put on a map."""
        return {key: kind for key, kind in self.all_kinds.items() if kind.shape != "unplaced"}

    def kind(self, kind_id: str) -> KindSpec:
        return self.all_kinds.get(kind_id) or KindSpec(
            kind_id,
            kind_id.replace("-", " ").capitalize(),
            "No rule pack in force has this kind.",
            known=False,
        )

    def attributes_for(self, kind_ids: Iterable[str]) -> tuple[TraitSpec, ...]:
        used = {_SPEED}.union(*(self.kind(kind_id).attributes for kind_id in set(kind_ids)))
        return tuple(spec for key, spec in self.attributes.items() if key in used)

    def trait(self, crossing: Crossing, key: str) -> Trait | None:
        spec = self.kind(crossing.kind).traits.get(key)
        return spec.value_in(crossing.traits) if spec else None

    def attribute(self, traveller: Traveller, key: str) -> Trait | None:
        spec = self.attributes.get(key)
        return spec.value_in(traveller.traits) if spec else None

    def trait_number(self, crossing: Crossing, key: str) -> float:
        return _as_float(self.trait(crossing, key))

    def attribute_number(self, traveller: Traveller, key: str) -> float:
        return _as_float(self.attribute(traveller, key))

    def crossing_values(self, crossing: Crossing) -> Values:
        """What formulas can read of a crossing."""
        return {**_exact(self.kind(crossing.kind).traits, crossing.traits), "crossing": crossing.title}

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
        """Whether a crossing that looks like this one can be hiding something."""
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
        """The rows of a table."""
        prefix = f"{path}."
        numbers = self.rules[path.partition(".")[0]].numbers
        return tuple(number.path.removeprefix(prefix) for number in numbers if number.path.startswith(prefix))

    def lookup(self, path: str, total: int) -> str | None:
        """The first row of a table whose range holds the total."""
        return next((key for key in self.keys(path) if total in self.span(f"{path}.{key}")), None)

    def pace(self, party: Party) -> float:
        """The slowest member's speed in mph (T1)."""
        speeds = [self.attribute_number(member, _SPEED) for member in party.members or (Traveller(""),)]
        return max(min(speeds), _SLOWEST_MPH)

    def way_factor(self, road_class: str) -> float:
        return float(self.number(f"T2.ways.{road_class}"))

    def terrain_factor(self, terrain: str) -> float:
        path = f"T2.terrain.{terrain}"
        return float(self.number(path if path in self._numbers else "T2.terrain.plains"))


def _as_float(value: Trait | None) -> float:
    return float(value) if isinstance(value, int | float) else 0.0


def _exact(specs: Mapping[str, TraitSpec], traits: Mapping[str, Trait]) -> dict[str, Any]:
    """Decimals count as typed: 0.1 is a tenth."""
    values = {key: spec.value_in(traits) for key, spec in specs.items()}
    return {key: Fraction(str(value)) if isinstance(value, float) else value for key, value in values.items()}


@lru_cache(maxsize=2048)
def _traveller_values(rules: Rulebook, traveller: Traveller) -> Values:
    return {**_exact(rules.attributes, traveller.traits), "kind": traveller.kind, "who": traveller.name}
