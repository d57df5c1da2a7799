"""A pack's YAML as parts that remember their file and line, so that packs can be laid over each other."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TypeVar

from fordwright.core.errors import InputError
from fordwright.core.words import choose, fold, quoted
from fordwright.serialization.records import unknown_key
from fordwright.serialization.yaml_tree import Node, ScalarNode, SequenceNode, repeated_key

T = TypeVar("T")
WordT = TypeVar("WordT", bound=str)

LONGEST_TEXT = 4000


@dataclass(frozen=True, slots=True)
class Part:
    name: str
    """Its key as typed or, in a list, the list's."""
    source: str
    line: int
    value: "str | list[Part] | dict[str, Part] | None"
    """None if blank. Keys are folded."""

    @classmethod
    def of(cls, node: Node, name: str, source: str, line: int | None = None) -> "Part":
        line = line or node.line
        if isinstance(node, ScalarNode):
            blank = node.plain and node.text in ("", "~", "null")
            return cls(name, source, line, None if blank else node.text)
        if isinstance(node, SequenceNode):
            return cls(name, source, line, [cls.of(item, name, source) for item in node.items])
        parts: dict[str, Part] = {}
        for key, value in node.pairs:
            if first := parts.get(folded := fold(key.text)):
                raise repeated_key(key, ScalarNode(first.line, first.name)).within(source)
            parts[folded] = cls.of(value, key.text, source, key.line)
        return cls(name, source, line, parts)

    def error(self, cause: str, remedy: str) -> InputError:
        return InputError(cause, remedy, line=self.line, source=self.source)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give this part's file and line to any InputError that is raised inside the block."""
        try:
            yield
        except InputError as error:
            raise error.within(self.source, self.line) from None

    @property
    def text(self) -> str:
        if not isinstance(self.value, str | None):
            remedy = "If a bracket, brace or colon is part of it, put it in quotes."
            raise self.error(f"{quoted(self.name)} takes a single value.", remedy)
        if len(self.value or "") > LONGEST_TEXT:
            raise self.error(
                f"{quoted(self.name)} is longer than {LONGEST_TEXT:,} characters.", "Shorten it."
            )
        return " ".join((self.value or "").split())

    @property
    def key(self) -> "Part":
        """This part's key, as a part that can be read like a value."""
        return replace(self, value=self.name)

    @property
    def items(self) -> "list[Part]":
        """The parts of a list. A single value counts as a list of one."""
        if isinstance(self.value, list):
            return [item for item in self.value if item.value is not None]
        return [] if self.value is None else [self]

    @property
    def entries(self) -> "dict[str, Part]":
        if not isinstance(self.value, dict | None):
            raise self.error(f"{quoted(self.name)} takes keys with values.", "Write each as “key: value”.")
        return self.value or {}

    def __getitem__(self, key: str) -> "Part":
        """A missing key gives a blank part."""
        return self.entries.get(key) or Part(key.replace("-", "_"), self.source, self.line, None)

    def __bool__(self) -> bool:
        return self.value is not None

    def only(self, keys: Collection[str]) -> "Part":
        for key, part in self.entries.items():
            if key not in keys:
                known = [name.replace("-", "_") for name in keys]
                raise unknown_key(ScalarNode(part.line, part.name), known, self.name).within(part.source)
        return self

    def needed(self, key: str) -> "Part":
        if not (part := self[key]):
            raise self.error(f"{quoted(self.name)} has no {quoted(part.name)}.", "Add it.")
        return part

    def read(self, parse: Callable[[str], T]) -> T:
        with self.blamed():
            return parse(self.text)

    def read_or(self, parse: Callable[[str], T], default: T) -> T:
        return self.read(parse) if self else default

    def choice(self, choices: Collection[WordT], what: str = "") -> WordT:
        word = self.read(lambda text: choose(text, choices, what or self.name))
        return next(choice for choice in choices if choice == word)

    def under(self, overlay: "Part") -> "Part":
        """Lay another part over this one.

        Mappings merge key by key, and anything else is replaced. A blank takes a single value away.
        """
        if not isinstance(self.value, dict) or not isinstance(overlay.value, dict | None):
            return overlay
        laid = {
            key: part if key not in self.value else self.value[key].under(part)
            for key, part in overlay.entries.items()
        }
        return replace(overlay, value={**self.value, **laid})

    def listed(self) -> "Part":
        return replace(self, value=self.items)

    def having(self, entries: "dict[str, Part]") -> "Part":
        return replace(self, value=entries)


def identifier(part: Part) -> str:
    """The part's key, as formulas and map files spell it."""
    name = fold(part.name).replace("-", "_")
    if not name.isidentifier() or len(name) > 60:
        raise part.error(
            f"{quoted(part.name)} can't be used as a name.",
            "Start with a letter, and use letters, digits and _.",
        )
    return name


def label_from(key: str) -> str:
    return key.replace("_", " ").replace("-", " ").capitalize()
