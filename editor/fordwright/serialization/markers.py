"""Notes for `Annotated` fields, which tell `records` how a field is written in a file."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Between:
    """Inclusive bounds of a number."""

    low: float
    high: float


@dataclass(frozen=True)
class Count:
    """Inclusive bounds on the length of a list."""

    low: int
    high: int


@dataclass(frozen=True)
class Key:
    """The key in the file, where it can't be the field's name."""

    name: str


@dataclass(frozen=True)
class Folded:
    """Text from an open vocabulary, stored as `words.fold` gives it."""


@dataclass(frozen=True)
class OtherKeys:
    """A mapping that takes every key which no field of the record claims."""
