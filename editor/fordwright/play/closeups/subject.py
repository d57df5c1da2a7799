"""The crossing that a close-up shows, and `act`, which carries out a command on it."""

from dataclasses import dataclass, replace
from functools import cached_property, singledispatch
from typing import Any, TypeVar

from fordwright.core.frozen import FrozenMap
from fordwright.core.words import numbered_names
from fordwright.model.campaign import Campaign
from fordwright.model.closeup_commands import CloseUpCommand
from fordwright.model.closeups import CloseUp
from fordwright.model.features import Crossing, RiverKind
from fordwright.model.game import Fate
from fordwright.model.map import FIRST_LEVEL, Map
from fordwright.model.traits import Trait
from fordwright.rules.channels import BuildSite
from fordwright.rules.dice import Dice
from fordwright.rules.dimensions import Dimensions, dimensions
from fordwright.rules.rulebook import Rulebook

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class CloseUpSubject:
    """A crossing, with its campaign and the rules in force. Hashed by identity, for caches."""

    campaign: Campaign
    rules: Rulebook
    crossing: Crossing
    over: RiverKind = "water"
    described_as: str = ""
    """What to call it if it has no name."""
    level: str = FIRST_LEVEL
    site: BuildSite = BuildSite()
    rulings: FrozenMap[str, Fate] = FrozenMap()
    """The GM's word on those who take tests in this step."""

    @property
    def map(self) -> Map:
        return self.campaign.level(self.level)

    @property
    def title(self) -> str:
        return self.described_as or self.crossing.title

    @property
    def for_the_rules(self) -> Crossing:
        """The crossing as the rules should see it: named for the log, and neither collapsing nor held."""
        return replace(self.crossing, name=self.title, close_up=None, held_by="")

    def as_ruled(self, crossing: Crossing) -> "CloseUpSubject":
        """Adopt the changes that the rules have made to `for_the_rules`."""
        return self.changed(traits=crossing.traits, destroyed=crossing.destroyed)

    @property
    def saved(self) -> CloseUp:
        return self.crossing.close_up or CloseUp()

    @property
    def depths(self) -> str:
        """Where whatever falls from it ends up."""
        return {"chasm": "into the chasm", "dry": "on to the dry bed"}.get(self.over, "into the river")

    def trait(self, key: str) -> Trait | None:
        """Return a trait's value or its default, or None if this kind of crossing has no such trait."""
        if key not in self.rules.kind(self.crossing.kind).traits:
            return None
        return self.rules.trait(self.crossing, key)

    @cached_property
    def built(self) -> Dimensions:
        return dimensions(self.rules, replace(self.crossing, close_up=None), self.site)

    def measure(self, key: str) -> float:
        """A trait's number, as the crossing is built."""
        return self.rules.trait_number(replace(self.crossing, traits=self.crossing.traits_as_built), key)

    def with_crossing(self, crossing: Crossing) -> "CloseUpSubject":
        return replace(
            self, campaign=self.campaign.with_level(self.map.with_item(crossing)), crossing=crossing
        )

    def changed(self, **fields: Any) -> "CloseUpSubject":
        return self.with_crossing(replace(self.crossing, **fields))

    def with_traits(self, **traits: Trait) -> "CloseUpSubject":
        return self.changed(traits=self.crossing.traits | traits)

    def without_traits(self, *keys: str) -> "CloseUpSubject":
        return self.changed(traits=self.crossing.traits.without(*keys))

    def keeping(self, **state: Any) -> "CloseUpSubject":
        return self.changed(close_up=replace(self.saved, **state))


@singledispatch
def act(command: CloseUpCommand, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """Carry out a command on a close-up. `@act.register` marks the function for each type of command."""
    raise TypeError(f"{type(command).__name__} has no action")


def swapped(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def unused_name(stem: str, taken: set[str]) -> str:
    """Return the stem if it is not taken, and otherwise the stem with a number."""
    return next(name for name in numbered_names(stem) if name not in taken)
