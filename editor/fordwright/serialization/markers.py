"""Notes for `Annotated` fields and a base for unions, which tell `records` how a file has them."""

from dataclasses import dataclass
from typing import Any, ClassVar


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
class FileKey:
    """The key in the file, where it can't be the field's name."""

    name: str


@dataclass(frozen=True)
class TrueAs:
    """A flag that is written as these words when it is set."""

    words: str


@dataclass(frozen=True)
class Folded:
    """Text from an open vocabulary, stored as `words.fold` gives it."""


@dataclass(frozen=True)
class OtherKeys:
    """A mapping that takes every key which no field of the record claims."""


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
