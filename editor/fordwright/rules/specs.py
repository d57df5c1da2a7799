"""What a pack defines: rules and their numbers, traits, and kinds of crossing."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal, TypeAlias

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.core.units import quantity, shortened, unit_in_name
from fordwright.core.words import choose, fold, quoted
from fordwright.model.game import Mark as Mark
from fordwright.model.party import TravellerKind
from fordwright.model.traits import Trait
from fordwright.rules import steps
from fordwright.rules.formulas import Formula, NumberValue, Template, shown
from fordwright.rules.notation import DiceSpec, TotalRange
from fordwright.rules.steps import Block
from fordwright.serialization.scalars import as_whole, parse_bool, parse_fraction, parse_int

TraitType: TypeAlias = Literal["whole", "number", "flag", "choice", "word", "text", "position"]
NumberType: TypeAlias = Literal["whole", "number", "dice", "range", "word"]
Shape: TypeAlias = Literal["point", "line", "either", "unplaced"]

MARKS: Mapping[Mark, str] = {
    "S": "The source says so.",
    "R": "Our reading, where the source is unclear.",
    "H": "A house rule, where the source is silent or has been changed.",
}

SYMBOLS = (
    "ford",
    "bridge",
    "causeway",
    "ferry",
    "suspension-bridge",
    "wooden-bridge",
    "stone-bridge",
    "rope-bridge",
    "log-bridge",
    "swing-bridge",
    "debris",
    "drawbridge",
    "none",
    "ice",
    "stones",
    "rapids",
    "falls",
    "generic",
)

REVEALED = steps.REVEALED
"""A trait of every kind that hides something: true once players know the truth."""

LARGEST = 1_000_000


def _bounded(text: str, whole: bool, low: float, high: float, key: str, unit: str = "") -> Fraction:
    if (value := quantity(text, unit)) is None:
        value = Fraction(parse_int(text)) if whole else parse_fraction(text)
    elif whole:
        value = Fraction(as_whole(value, text, unit))
    if not Fraction(str(low)) <= value <= Fraction(str(high)):
        raise InputError(
            f"{quoted(text)} is out of range for {key}.", f"Use a number from {low:,.12g} to {high:,.12g}."
        )
    return value


@dataclass(frozen=True)
class TraitSpec:
    """A key of a crossing, or an attribute of a traveller."""

    key: str
    type: TraitType
    label: str
    help: str = ""
    default: Trait | None = None
    choices: tuple[str, ...] = ()
    """All that a `choice` may be, or suggestions for a `word`."""
    low: float = -LARGEST
    high: float = LARGEST
    unit: str = ""
    rule: str = ""
    carried_by: tuple[TravellerKind, ...] = ("person", "animal", "cart", "vehicle")
    hidden: bool = False
    """Players can't see it at all."""
    looks_like: FrozenMap[str, str] = FrozenMap()
    """Choices that players take for others."""

    def read(self, text: str) -> Trait:
        if self.type in ("whole", "number"):
            # A pack's own unit may be any text, such as `d6` or `ft/round`.
            bare = text.strip().removesuffix(self.unit).rstrip()
            figure = bare if bare and not any(map(str.isalpha, bare)) else text
            value = _bounded(figure, self.type == "whole", self.low, self.high, self.key, self.unit)
            return int(value) if value.denominator == 1 else float(value)
        if self.type == "flag":
            return parse_bool(text)
        if self.type == "choice":
            return choose(text, self.choices, self.key)
        return fold(text) if self.type == "word" else text

    def value_in(self, traits: Mapping[str, Trait]) -> Trait | None:
        """Return this trait's value, or its default if that is missing or suits only another pack."""
        value = self.taken(traits[self.key]) if self.key in traits else None
        return self.default if value is None else value

    def taken(self, value: Trait) -> Trait | None:
        """Convert a value to this spec's type, or return None if it can't be converted."""
        if self._fits(value):
            return value
        try:
            return None if self.type == "position" else self.read(str(value))
        except InputError:
            return None

    def _fits(self, value: Trait) -> bool:
        if isinstance(value, bool):
            return self.type == "flag"
        if isinstance(value, int | float):
            numeric = self.type == "number" or (self.type == "whole" and isinstance(value, int))
            return numeric and self.low <= value <= self.high
        if isinstance(value, str):
            return self.type == "text" or value in self.choices
        return self.type == "position"

    def describe(self, value: Trait | None) -> str:
        if value is None:
            return "not set"
        if isinstance(value, bool):
            return "yes" if value else "no"
        if self.unit and isinstance(value, float):
            value = shortened(value)
        return f"{value:.12g} {self.unit}".rstrip() if isinstance(value, int | float) else str(value)


@dataclass(frozen=True)
class NumberSpec:
    """One figure of a rule, or one row of its table."""

    path: str
    """`G4.difficulty` or `T2.terrain.forest`."""
    type: NumberType
    label: str
    low: float = -LARGEST
    high: float = LARGEST
    choices: tuple[str, ...] = ()
    value: NumberValue = 0
    unused: bool = False
    """A later pack has replaced the steps that read it."""

    def read(self, text: str) -> NumberValue:
        if self.type == "dice":
            return DiceSpec.parse(text)
        if self.type == "range":
            return TotalRange.parse(text)
        if self.type == "word":
            return choose(text, self.choices, self.path) if self.choices else fold(text)
        value = _bounded(
            text,
            self.type == "whole",
            self.low,
            self.high,
            self.path,
            unit_in_name(self.path.rpartition(".")[2]),
        )
        return int(value) if value.denominator == 1 else value

    @property
    def text(self) -> str:
        return shown(self.value)


@dataclass(frozen=True)
class RuleText:
    id: str
    title: str
    mark: Mark
    text: str
    reading: str = ""
    """What we add to the text, with the mark R."""
    house: str = ""
    """What we add to the text, with the mark H."""
    pack: str = ""
    changed: bool = False
    """A later pack has altered it, so its mark is H whatever it was."""
    numbers: tuple[NumberSpec, ...] = ()

    def mark_for(self, part: Mark | None) -> Mark:
        """The mark of a log line, which may come from a part of the rule that has its own."""
        return self.mark if part is None or self.mark == "H" else part

    @property
    def full_text(self) -> str:
        added = [f"{mark}: {text}" for mark, text in (("R", self.reading), ("H", self.house)) if text]
        return " ".join([self.text, *added])


@dataclass(frozen=True)
class Trips:
    """How a kind that carries its travellers takes them over."""

    capacity: Formula
    """0 is no limit."""
    minutes: Formula


@dataclass(frozen=True, eq=False)
class Procedure:
    """How a kind of crossing is resolved."""

    first: Block = Block()
    """Steps that run once, for the crossing itself."""
    each: Block = Block()
    """For each traveller or, with `trips`, for each trip."""
    collapse: Block = Block()
    """For each traveller who is on it when it goes down."""
    yearly: Block = Block()
    trips: Trips | None = None
    rollers: tuple[TravellerKind, ...] = ("person", "animal")
    minutes: Formula | None = None
    swept_away: Formula | None = None
    personal: frozenset[str] = frozenset()
    """The keys that belong to a traveller, and not to the crossing."""

    @cached_property
    def names(self) -> frozenset[str]:
        """The keys of the values that the travellers' turns read."""
        return frozenset((*self.each.names, *self.collapse.names))

    @cached_property
    def all_names(self) -> frozenset[str]:
        """The keys of the values that anything in a passage reads."""
        return self.names.union(self.first.names)


@dataclass(frozen=True, eq=False)
class KindSpec:
    id: str
    label: str
    help: str = ""
    pack: str = ""
    symbol: str = "generic"
    shape: Shape = "either"
    traits: Mapping[str, TraitSpec] = FrozenMap()
    attributes: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    bars: tuple[TravellerKind, ...] = ()
    close_up: str = ""
    known: bool = True
    applies: Mapping[str, Formula] = FrozenMap()
    """When each of `rules` applies, if not always."""
    summary: Template | None = None
    procedure: Procedure = Procedure()
    ancestors: tuple[str, ...] = ()
    """The kind that it is `like`, the one that that is like, and so on."""

    @property
    def carries(self) -> bool:
        """Whether it takes travellers over in trips, as a ferry does."""
        return self.procedure.trips is not None


@dataclass(frozen=True)
class SiteResult:
    """What a row of the site table puts on the map (G2)."""

    kind: str
    traits: FrozenMap[str, Trait] = FrozenMap()
    rolls_condition: bool = False


@dataclass(frozen=True)
class PackInfo:
    title: str
    credit: str = ""
    about: str = ""
    tables: tuple[str, ...] = ()
    """The folded names of its own tables."""
