"""YAML as a tree of text with line numbers. Nothing is guessed: `0102` and `No` stay as typed."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeAlias

import yaml

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_ALIASED_VALUES, MOST_NESTING, MOST_YAML_VALUES
from fordwright.core.words import quoted
from fordwright.serialization.word_lists import TAG, cut_word_lists

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_LETTERS_PER_VALUE = 100
_BREAKS = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_STANDARD_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|timestamp|binary)")
_TAG_OR_ANCHOR = re.compile(r"[!&]\S*")
_NUMBER_SIGN = re.compile(r" (#(?:[^\s#]| \d).*)")
"""A comment is set off by more spaces, or has one after its #. `room #3` has neither."""
_FENCE = re.compile(r"(?m)^```\w*[ \t]*$")
_LAYOUT_SPACES = re.compile(r"(?m)^[ \xa0-]+|(?<=\w:)[ \xa0]+|(?<=[,\[{}\]])[ \xa0]+")


@dataclass(slots=True)
class ScalarNode:
    line: int
    text: str
    plain: bool = True
    """Typed without quotes."""
    block: bool = False
    """Typed on the lines below a `|`."""
    in_braces: bool = False
    """Set on a blank value between { and }, where a flag that stands alone is true."""
    lost: str = ""
    """What was typed beside the text and may be part of it, but is a tag, anchor or comment to YAML."""

    @property
    def blank(self) -> bool:
        """Whether nothing was typed after the key."""
        return self.plain and not self.text


@dataclass(slots=True)
class SequenceNode:
    line: int
    items: "list[Node]"


@dataclass(slots=True)
class MappingNode:
    line: int
    pairs: "list[tuple[ScalarNode, Node]]"


Node: TypeAlias = ScalarNode | SequenceNode | MappingNode


def unpasted(text: str) -> str:
    """Remove the code fence and no-break spaces that come of copying from a web page or a chat."""
    if text.lstrip().startswith("```"):
        text = _FENCE.sub("", text)
    return _LAYOUT_SPACES.sub(lambda found: found[0].replace("\xa0", " "), text) if "\xa0" in text else text


def separators_in(text: str) -> int:
    return text.count(",") + text.count("\n") + text.count(": ")


def parse_yaml(text: str, most_values: int = MOST_YAML_VALUES) -> Node:
    """Parse text into a tree of nodes. An empty file gives a blank scalar."""
    text = unpasted(text)
    # Counting separators refuses a huge file before its tree fills the memory.
    if separators_in(text) > most_values:
        raise _too_many_values(most_values, None)
    rest, word_lists = cut_word_lists(text)
    if word_lists:
        # A file with a fault is parsed again as it was typed, so that the message is about that.
        with suppress(yaml.YAMLError, InputError):
            builder = _Builder(rest, most_values, word_lists)
            tree = builder.document()
            if not builder.word_lists:
                return tree
    try:
        return _Builder(text, most_values).document()
    except yaml.MarkedYAMLError as error:
        raise _explained(error, text) from None
    except yaml.reader.ReaderError as error:
        before = (
            text.encode()[: error.position]
            if LOADER is not yaml.BaseLoader
            else text[: error.position].encode()
        )
        cause = "There is a control character here, so this may not be a text file."
        raise InputError(cause, "Remove it, or choose another file.", line=before.count(b"\n") + 1) from None


class _Builder:
    def __init__(self, text: str, most_values: int, word_lists: Sequence[str] = ()) -> None:
        self.word_lists = deque(word_lists)
        """Those that were cut out of the text, and whose place has not yet been met."""
        self._most_values = most_values
        self._next_event: Callable[[], Any] = LOADER(text).get_event
        self._lines = _lines_of(text) if any(sign in text for sign in "!&#") else []
        self._lines_with_sign = {number for number, line in enumerate(self._lines) if " #" in line}
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._values = 0
        self._aliased = 0

    def document(self) -> Node:
        root: Node | None = None
        for event in iter(self._next_event, None):
            if not isinstance(event, yaml.NodeEvent):
                continue
            node = self._node(event, 0)
            if isinstance(node, ScalarNode) and node.blank:
                continue
            if root is not None:
                raise InputError("A second document starts here.", "Remove the --- line.", line=node.line)
            root = node
        return root or ScalarNode(1, "")

    def _node(self, event: yaml.Event, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent)
        line = event.start_mark.line + 1 if event.start_mark else 1
        if depth > MOST_NESTING:
            raise _too_deep(line)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", line)
        values_before = self._values
        self._count(1 + len(getattr(event, "value", "")) // _LETTERS_PER_VALUE, line)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = ScalarNode(line, event.value, not event.style, event.style == "|")
            if self._lines:
                node.lost = self._lost_beside(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = SequenceNode(line, self._children(depth))
            if self.word_lists and event.tag == TAG:
                node.items = self._words(self.word_lists.popleft(), line, depth + 1)
        else:
            children = self._children(depth)
            for value in children[1::2] if getattr(event, "flow_style", False) else ():
                if isinstance(value, ScalarNode) and value.blank:
                    value.in_braces = True
            node = MappingNode(line, _paired(children))
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values_before
        return node

    def _lost_beside(self, event: yaml.ScalarEvent) -> str:
        start, end = event.start_mark, event.end_mark
        if not (start and end) or end.line >= len(self._lines):
            return ""
        if event.anchor or (event.tag and not _STANDARD_TAG.fullmatch(event.tag)):
            word = _TAG_OR_ANCHOR.match(self._lines[start.line], start.column)
            return word[0] if word else ""
        comment = None if event.style else _NUMBER_SIGN.match(self._lines[end.line], end.column)
        return comment[1].rstrip() if comment else ""

    def _children(self, depth: int) -> list[Node]:
        """Most of a file is short scalars with nothing beside them, which are made here to save calls."""
        children: list[Node] = []
        next_event, with_sign = self._next_event, self._lines_with_sign
        scalar: object = yaml.ScalarEvent if depth < MOST_NESTING else None
        while True:
            event = next_event()
            if (
                type(event) is scalar
                and not (event.anchor or event.tag or event.end_mark.line in with_sign)
                and len(event.value) < _LETTERS_PER_VALUE
                and self._values < self._most_values
            ):
                self._values += 1
                style = event.style
                children.append(ScalarNode(event.start_mark.line + 1, event.value, not style, style == "|"))
            elif isinstance(event, yaml.CollectionEndEvent):
                return children
            else:
                children.append(self._node(event, depth + 1))

    def _words(self, typed: str, first_line: int, depth: int) -> list[Node]:
        if depth > MOST_NESTING:
            raise _too_deep(first_line)
        words: list[Node] = [
            ScalarNode(line, word[1:-1], False) if word[0] == '"' else ScalarNode(line, word)
            for line, row in enumerate(typed.replace(",", "").split("\n"), first_line)
            for word in row.split()
        ]
        self._count(len(words), first_line)
        return words

    def _alias(self, name: str, line: int) -> Node:
        if name not in self._anchors:
            cause = f"{quoted('*' + name)} refers to no anchor above it."
            raise InputError(cause, "If it is meant as text, put it in quotes.", line=line)
        node, values = self._anchors[name]
        if isinstance(node, ScalarNode) and node.lost.startswith("&"):
            node.lost = ""  # It is in use, so it was meant as an anchor.
        self._aliased += values
        if self._aliased > MOST_ALIASED_VALUES:
            cause = f"The aliases stand for more than {MOST_ALIASED_VALUES:,} values, which is the limit."
            raise InputError(cause, "Use fewer aliases.", line=line)
        self._count(values, line)
        return node

    def _count(self, values: int, line: int) -> None:
        self._values += values
        if self._values > self._most_values:
            raise _too_many_values(self._most_values, line)


def _lines_of(text: str) -> list[str]:
    """Split text where YAML starts a new line."""
    plain = not any(sign in text for sign in "\r\x85\u2028\u2029")
    return text.split("\n") if plain else _BREAKS.split(text)


def _too_deep(line: int) -> InputError:
    return InputError(f"This is nested more than {MOST_NESTING} deep.", "Check the brackets.", line=line)


def _too_many_values(most: int, line: int | None) -> InputError:
    cause = f"The file has more than {most:,} values, which is the limit."
    return InputError(cause, "Check that it is the right file, or split it.", line=line)


def _paired(children: list[Node]) -> list[tuple[ScalarNode, Node]]:
    pairs: dict[str, tuple[ScalarNode, Node]] = {}
    merged: list[tuple[ScalarNode, Node]] = []
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, ScalarNode):
            raise InputError("A key must be plain text.", "Check the brackets and colons.", line=key.line)
        if key.text == "<<" and key.plain:
            sources = value.items if isinstance(value, SequenceNode) else [value]
            merged += [pair for source in sources for pair in _merge_source(source)]
        elif key.text in pairs:
            raise repeated_key(key, pairs[key.text][0])
        else:
            pairs[key.text] = key, value
    for key, value in merged:
        pairs.setdefault(key.text, (key, value))
    return list(pairs.values())


def _merge_source(node: Node) -> list[tuple[ScalarNode, Node]]:
    if not isinstance(node, MappingNode):
        raise InputError(
            "Only keys with values can be merged by <<.", "Name an anchor on some.", line=node.line
        )
    return node.pairs


def repeated_key(key: ScalarNode, first: ScalarNode) -> InputError:
    cause = f"The key {quoted(key.text)} is given twice; the first is on line {first.line}."
    return InputError(cause, "Merge the two, or remove one.", line=key.line)


def _explained(error: yaml.MarkedYAMLError, text: str) -> InputError:
    lines = text.split("\n")
    mark = error.problem_mark or error.context_mark
    number = min(mark.line + 1 if mark else 1, len(lines))
    typed = lines[number - 1]
    if "\t" in typed[: len(typed) - len(typed.lstrip())]:
        return InputError("This line is indented with a tab.", "Indent with spaces.", line=number)
    if "nesting depth" in (error.problem or ""):  # The parser looks ahead, and has a limit of its own.
        return _too_deep(number)
    if error.context_mark and "expected ':'" in (error.problem or ""):
        word = error.context_mark
        cause = f"{quoted(lines[word.line][word.column :].strip())} stands alone, with no colon or value."
        remedy = "Write a key as “key: value”, and a flag as “secret: true”."
        return InputError(cause, remedy, line=word.line + 1)
    if mark and mark.index >= len(text.rstrip()):
        start = error.context_mark.line + 1 if error.context_mark else number
        cause = "The file ends before a bracket or quote opened here is closed, so it may be cut off."
        return InputError(cause, "Close it, or restore a backup.", line=min(start, len(lines)))
    remedy = "Check the indentation and brackets, and put text that has : # , [ or { in quotes."
    return InputError(f"This is not valid YAML: {error.problem or error.context}.", remedy, line=number)
