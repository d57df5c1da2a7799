"""The statements of a Text Mapper file, sorted into hexes, lines and the rest."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from fordwright.core.limits import MOST_STATEMENTS, refuse_past
from fordwright.formats.imports.vocabulary import one_line, without_markup
from fordwright.geometry.lattice import Hex, Layout

_MOST_WORDS = 50
_POINT = r"(-?\d{2,9})\.(-?\d{2,9})(?:\.(\d{2,9}))?|(-?\d\d)(-?\d\d)(\d\d)?"
_NEXT_POINT = re.compile(rf"(?:{_POINT})(?:(-)|\s+|$)", re.ASCII)
_LABEL = re.compile(
    r"""(?:\b([\w-]{1,40})=)?(?:"([^"]*)"|[“„]([^“„”"]*)[”“"])(?:\s+\d+\b)?((?:\s*(?:rotate|translate|scale)\([^()]*\))*)"""
)
_FENCE = re.compile(r"([ \t>]*)(`{3,}|~{3,})[ \t]*([\w-]*)")
_STYLING = re.compile(r"<|\S+\s+(?:attributes|path|xml|lib)\b|(?:text|glow|label|url)\b")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_TRAVELLER_WORLD = re.compile(r"\b[A-EX][0-9A-Z]{6}-[0-9A-Z]\b")


class SourceLines(NamedTuple):
    """One map's lines, each with its number in the file."""

    lines: list[tuple[int, str]]
    in_note: bool


@dataclass
class HexEntry:
    words: list[str] = field(default_factory=list)
    name: str = ""
    remarks: list[str] = field(default_factory=list)


class LineEntry(NamedTuple):
    waypoints: list[Hex]
    word: str
    name: str
    remarks: list[str]


class Descent(NamedTuple):
    """Where a line passes from one level to another. Each end is a level's number and a hex."""

    start: tuple[int, Hex]
    end: tuple[int, Hex]
    name: str


@dataclass
class TextMapperLevel:
    hexes: dict[Hex, HexEntry] = field(default_factory=dict)
    lines: list[LineEntry] = field(default_factory=list)


@dataclass
class TextMapperMap:
    levels: dict[int, TextMapperLevel] = field(default_factory=dict)
    descents: list[Descent] = field(default_factory=list)
    options: set[str] = field(default_factory=set)
    includes: list[str] = field(default_factory=list)
    credit: str = ""
    drawings: int = 0
    unread: list[int] = field(default_factory=list)
    """Numbers of the lines that were skipped."""

    @property
    def layout(self) -> Layout:
        shape = "pointy" if "horizontal" in self.options else "flat"
        return Layout(f"{shape}-{'odd' if 'swap-even-odd' in self.options else 'even'}")


def blocks_in(text: str) -> list[SourceLines]:
    """The fenced maps of an Obsidian note, or else the whole text."""
    refuse_past(text.count("\n"), MOST_STATEMENTS, "lines")
    lines = list(enumerate(text.split("\n"), 1))
    return [SourceLines(_dedented(block), True) for block in _fenced(lines)] or [
        SourceLines(_dedented(lines), False)
    ]


def _fenced(lines: list[tuple[int, str]]) -> Iterator[list[tuple[int, str]]]:
    remaining = iter(lines)
    for _, opening in remaining:
        if not (fence := _FENCE.match(opening)):
            continue
        block = []
        for number, line in remaining:
            if line.lstrip(" \t>").startswith(fence[2]):
                break
            block.append((number, line.lstrip(" \t>") if ">" in fence[1] else line))
        if fence[3].lower() == "text-mapper":
            yield block


def _dedented(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Strip the indent from a map that was pasted in indented, since statements begin in column one."""
    if any(_NEXT_POINT.match(line) for _, line in lines):
        return lines
    return [(number, line.lstrip()) for number, line in lines]


def read_sheet(block: SourceLines) -> TextMapperMap:
    sheet = TextMapperMap()
    for number, typed in block.lines:
        line = _COLOUR_CODE.sub("", typed).replace("\xa0", " ").rstrip()
        if not line or line.lstrip().startswith("#"):
            continue
        if not (_read_drawn(line, sheet, block.in_note) or _read_other(line, sheet)):
            sheet.unread.append(number)
    return sheet


def _read_other(line: str, sheet: TextMapperMap) -> bool:
    keyword, _, rest = one_line(line).partition(" ")
    match keyword.lower():
        case "option":
            sheet.options.add(rest.lower().partition(" ")[0])
        case "include":
            sheet.includes.append(rest)
        case "license":
            sheet.credit = one_line(without_markup(rest))
        case "other":
            sheet.drawings += 1
        case _:
            return bool(_STYLING.match(line.lstrip()))
    return True


def _read_drawn(line: str, sheet: TextMapperMap, in_note: bool) -> bool:
    points, levels, rest = _points_of(line)
    unlabelled = _LABEL.sub(" ", rest)
    if not points or _TRAVELLER_WORLD.search(unlabelled):
        return False
    level = sheet.levels.setdefault(0 if in_note else levels[0], TextMapperLevel())
    # A quote that is never closed still starts a label.
    unlabelled, _, unclosed = unlabelled.partition('"')
    words = [word for word in unlabelled.partition("#")[0].lower().split() if word[0].isalpha()]
    name, remarks = _name_and_remarks(rest, in_note)
    name = name or one_line(unclosed)
    if len(points) > 1:
        spots = [(0 if in_note else number, point) for number, point in zip(levels, points, strict=True)]
        sheet.descents += [Descent(a, b, name) for a, b in itertools.pairwise(spots) if a[0] != b[0]]
        for number, run in itertools.groupby(spots, lambda spot: spot[0]):
            if len(cells := [cell for _, cell in run]) > 1:
                part = LineEntry(cells, words[0] if words else "", name, remarks)
                sheet.levels.setdefault(number, TextMapperLevel()).lines.append(part)
        return True
    entry = level.hexes.setdefault(points[0], HexEntry())
    entry.words = list(dict.fromkeys(entry.words + words))[:_MOST_WORDS]
    entry.remarks += [name, *remarks] if entry.name and name not in ("", entry.name) else remarks
    entry.name = entry.name or name
    return True


def _points_of(line: str) -> tuple[list[Hex], list[int], str]:
    """The waypoints that start a statement, the levels that they are on, and the rest of it."""
    points, levels, position = [], [], 0
    while match := _NEXT_POINT.match(line, position):
        column, row, level = match.group(1, 2, 3) if match[1] else match.group(4, 5, 6)
        points.append(Hex(int(column), int(row)))
        levels.append(int(level or 0))
        position = match.end()
        if not match[7]:
            return points, levels, line[position:]
    return [], levels, line


def _name_and_remarks(text: str, in_note: bool) -> tuple[str, list[str]]:
    names: list[str] = []
    remarks: list[str] = []
    for key, straight, curly, moved in _LABEL.findall(text):
        label = one_line(straight or curly)
        if key == "name":
            names.insert(0, label)
        elif key or moved:
            remarks.append(f"{key}: {label}" if key else label)
        else:
            names.append(label)
    if in_note:
        # The plugin shows the last label, and reads "Page|Shown" as a link.
        return (names[-1].rpartition("|")[2].strip("[] ") if names else ""), [*names[:-1], *remarks]
    return (names[0] if names else ""), [*names[1:], *remarks]
