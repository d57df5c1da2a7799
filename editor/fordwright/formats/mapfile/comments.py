"""Write a changed map into the text that the GM typed, so that their comments and layout stay."""

import bisect
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import yaml

from fordwright.core.words import fold
from fordwright.formats.mapfile.log_text import without_bare_records
from fordwright.serialization.text_files import decode
from fordwright.serialization.yaml_tree import LOADER, unpasted
from fordwright.serialization.yaml_writer import item_lines, pair_lines

_BREAKS = re.compile("[\n\x85\u2028\u2029]")
_COMMENT = re.compile(r"(?:^|(?<=[\s\]},\"']))#")
_HAS_UNIT = re.compile(r"[^\d\s.,+\-eE]")
_ABSENT = object()


def loses_comments(original: bytes, saved: bytes) -> bool:
    if b"#" not in original or original == saved:
        return False
    return bool(_comments_of(decode(original)) - _comments_of(decode(saved)))


def _comments_of(text: str) -> Counter[str]:
    text = unpasted(text)
    try:
        return Counter(_Typed(without_bare_records(text)).comments.values())
    except yaml.YAMLError:  # What looked like a record was the inside of a quotation.
        return Counter(_Typed(text).comments.values())


def rewritten(text: str, before: dict[str, Any], after: dict[str, Any]) -> Iterator[str]:
    """Yield versions of the text that say `after` where it said `before`, the most faithful first."""
    text = unpasted(text)
    typed = _Typed(text)
    try:
        root = next(node for node in yaml.compose_all(text, LOADER) if isinstance(node, yaml.MappingNode))
    except yaml.YAMLError:  # PyYAML's own tree is stricter than ours: it won't take an anchor's name twice.
        root = yaml.MappingNode("", [], flow_style=True)
    for keeps_text in (True, False):
        yield "".join(f"{line}\n" for line in _Patcher(typed, keeps_text).document(root, before, after))


class _Typed:
    """The lines of a YAML text: which have comments, and which have content."""

    def __init__(self, text: str) -> None:
        self.lines = _BREAKS.split(text.removesuffix("\n"))
        self.dashes: list[int] = []
        self.comments: dict[int, str] = {}
        self._content: set[int] = set()
        taken: dict[int, int] = {}
        for token in yaml.scan(text, LOADER):
            start, end = token.start_mark, token.end_mark
            if isinstance(token, yaml.BlockEntryToken):
                self.dashes.append(start.line)
            if start.index == end.index or isinstance(token, yaml.DocumentStartToken | yaml.DocumentEndToken):
                continue
            last = end.line if end.column or end.line == start.line else end.line - 1
            style = getattr(token, "style", None)
            while style in ("|", ">") and last > start.line and not self.lines[last].strip():
                last -= 1
            self._content.update(range(start.line, last + 1))
            taken.update(dict.fromkeys(range(start.line, end.line), len(text)))
            taken[end.line] = end.column
            if style in ("|", ">"):
                taken[start.line] = start.column
        for number, line in enumerate(self.lines):
            if found := _COMMENT.search(line, taken.get(number, 0)):
                self.comments[number] = line[found.start() :].rstrip()

    def end_of_content(self, start: int, stop: int) -> int:
        """The line after the last one in the range that is more than a comment."""
        return next((line + 1 for line in range(stop - 1, start, -1) if line in self._content), start + 1)


@dataclass
class _Entry:
    """A key with its value, or an item of a list. Comments and blank lines above it run from `top`."""

    top: int
    start: int
    stop: int
    node: yaml.Node


class _Patcher:
    """Rewrites a file's entries. Without `keeps_text` all are written anew, and only comments are kept."""

    def __init__(self, typed: _Typed, keeps_text: bool) -> None:
        self._typed = typed
        self._keeps_text = keeps_text

    def document(self, root: yaml.Node, before: dict[str, Any], after: dict[str, Any]) -> list[str]:
        lines = self._typed.lines
        stop = self._typed.end_of_content(0, len(lines))
        if not _is_block(root, yaml.MappingNode):
            body = [line for key, value in after.items() for line in pair_lines(key, value, 0)]
            return [*self._comments_in(0, len(lines), 0), *body]
        start = root.value[0][0].start_mark.line
        return [*lines[:start], *self._mapping(root, start, stop, before, after), *lines[stop:]]

    def _mapping(self, node: yaml.Node, top: int, stop: int, before: Any, after: Any) -> list[str]:
        indent = node.value[0][0].start_mark.column
        entries = self._entries([(key.start_mark.line, value) for key, value in node.value], top, stop)
        known = {fold(str(key)): key for key in (*before, *after)}
        names = [key.value if key.value in after else known.get(fold(key.value)) for key, _ in node.value]
        parts: list[list[str]] = []
        for name, entry in zip(names, entries, strict=True):
            old, new = before.get(name, _ABSENT), after.get(name, _ABSENT)
            parts.append(self._entry(entry, old, new, indent, partial(pair_lines, name)))
        position = 0
        for name, value in after.items():
            if name in names:
                position = names.index(name) + 1
            elif not self._keeps_text or before.get(name, _ABSENT) != value:
                names.insert(position, name)
                parts.insert(position, pair_lines(name, value, indent))
                position += 1
        return [line for part in parts for line in part]

    def _sequence(self, node: yaml.Node, top: int, stop: int, before: Any, after: Any) -> list[str]:
        dashes = self._typed.dashes
        starts = [dashes[bisect.bisect_right(dashes, item.start_mark.line) - 1] for item in node.value]
        entries = self._entries(list(zip(starts, node.value, strict=True)), top, stop)
        indent = self._typed.lines[starts[0]].index("-")
        wanted = dict(zip(_identities(after), after, strict=True))
        parts: dict[object, list[str]] = {}
        orphans: list[str] = []
        for identity, old, entry in zip(_identities(before), before, entries, strict=True):
            lines = self._entry(entry, old, wanted.get(identity, _ABSENT), indent, item_lines)
            if identity in wanted:
                parts[identity], orphans = orphans + lines, []
            else:
                orphans += lines
        kept = (parts.get(identity) or item_lines(item, indent) for identity, item in wanted.items())
        return [*(line for part in kept for line in part), *orphans]

    def _entries(self, starts: list[tuple[int, yaml.Node]], top: int, stop: int) -> list[_Entry]:
        entries = []
        for (start, node), limit in zip(starts, [*(line for line, _ in starts[1:]), stop], strict=True):
            entries.append(_Entry(min(top, start), start, self._typed.end_of_content(start, limit), node))
            top = entries[-1].stop
        return entries

    def _entry(
        self, entry: _Entry, old: Any, new: Any, indent: int, write: Callable[[Any, int], list[str]]
    ) -> list[str]:
        above = self._typed.lines[entry.top : entry.start]
        if old == new and self._keeps_text:
            return self._typed.lines[entry.top : entry.stop]
        if new is _ABSENT:
            return [
                *(line for line in above if line.strip()),
                *self._comments_in(entry.start, entry.stop, indent),
            ]
        if (inside := self._within(entry, old, new)) is not None:
            return above + inside
        first, *rest = write(_with_typed_units(entry.node, old, new) if self._keeps_text else new, indent)
        if beside := self._typed.comments.get(entry.start):
            first += f"  {beside}"
        return [*above, *self._comments_in(entry.start + 1, entry.stop, indent), first, *rest]

    def _within(self, entry: _Entry, old: Any, new: Any) -> list[str] | None:
        """Patch a block's own entries, or give None where it must be written whole."""
        node, head = entry.node, self._typed.lines[entry.start]
        if not new or type(old) is not type(new) or node.start_mark.line < entry.start:
            return None
        if isinstance(new, list) and _is_block(node, yaml.SequenceNode) and len(node.value) == len(old):
            lines = [entry.start, *(item.start_mark.line for item in node.value), entry.stop]
            if lines == sorted(set(lines)):
                return [head, *self._sequence(node, entry.start + 1, entry.stop, old, new)]
        if isinstance(new, dict) and _is_block(node, yaml.MappingNode):
            first_key = node.value[0][0].start_mark
            body = self._mapping(node, entry.start + 1, entry.stop, old, new)
            if first_key.line > entry.start:
                return [head, *body]
            if body[:1] == [head]:  # The first key shares its line with the item's dash.
                return body
        return None

    def _comments_in(self, start: int, stop: int, indent: int) -> list[str]:
        comments = self._typed.comments
        return [" " * indent + comments[line] for line in range(start, stop) if line in comments]


def _with_typed_units(node: yaml.Node, old: Any, new: Any) -> Any:
    """`new`, with each number that has not changed as it was typed, if that was with a unit."""
    if isinstance(node, yaml.ScalarNode):
        unchanged = type(new) in (int, float) and old == new
        return node.value if unchanged and _HAS_UNIT.search(node.value) else new
    if isinstance(node, yaml.MappingNode) and isinstance(old, dict) and isinstance(new, dict):
        typed = {fold(str(key.value)): value for key, value in node.value}
        return {
            key: _with_typed_units(typed[name], old.get(key), value)
            if (name := fold(str(key))) in typed
            else value
            for key, value in new.items()
        }
    if isinstance(old, list) and isinstance(new, list) and len(node.value) == len(old):
        was = dict(zip(_identities(old), zip(node.value, old, strict=True), strict=True))
        return [
            _with_typed_units(*was[identity], item)
            if identity in was and isinstance(node, yaml.SequenceNode)
            else item
            for identity, item in zip(_identities(new), new, strict=True)
        ]
    return new


def _is_block(node: yaml.Node, kind: type[yaml.CollectionNode]) -> bool:
    return isinstance(node, kind) and not node.flow_style


def _identities(items: list[Any]) -> list[object]:
    """What tells an item from its fellows across an edit: its id, name or value, and which such it is."""
    seen: Counter[str] = Counter()
    identities: list[object] = []
    for item in items:
        mark = repr(item.get("id", item.get("name")) if isinstance(item, dict) else item)
        seen[mark] += 1
        identities.append((mark, seen[mark]))
    return identities
