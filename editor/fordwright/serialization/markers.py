"""Markers for `Annotated` fields, and a base for unions, that say how values are saved."""

from dataclasses import dataclass
from typing import Any, ClassVar


@dataclass(frozen=True)
class Between:
    """Limits a number to these inclusive bounds."""

    low: float
    high: float


@dataclass(frozen=True)
class Count:
    """Limits the length of a list to these inclusive bounds."""

    low: int
    high: int


@dataclass(frozen=True)
class FileKey:
    """Gives a field's key in the file, where that differs from its name."""

    name: str


@dataclass(frozen=True)
class TrueAs:
    """Marks a flag that is written as these words when it is set."""

    words: str


@dataclass(frozen=True)
class Folded:
    """Marks free text that is stored normalised, as `words.fold` gives it."""


@dataclass(frozen=True)
class OtherKeys:
    """Marks the mapping that collects every key which is not a field of the record."""


class Tagged:
    """The base of a tagged union: `class Shape(Tagged, tag_key="is")`, then `class Disc(Shape, tag="disc")`.

    A field of type Shape then holds any of its variants, written as `{is: disc, ...}`.
    """

    tag_key: ClassVar[str]
    tag: ClassVar[str]
    variants: ClassVar[dict[str, Any]]

    def __init_subclass__(cls, tag_key: str = "", tag: str = "") -> None:
        if tag_key:
            cls.tag_key, cls.variants = tag_key, {}
        if tag:
            if cls.variants.setdefault(tag, cls) is not cls:
                raise TypeError(f"{cls.__name__} and {cls.variants[tag].__name__} share the tag {tag!r}")
            cls.tag = tag
