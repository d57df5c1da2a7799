"""Read random tables in the forms that GMs keep them: typed lines, Markdown, CSV and Foundry's JSON."""

import csv
import html
import itertools
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.core.limits import MIB
from fordwright.core.words import fold, quoted
from fordwright.model.tables import Table
from fordwright.rules.notation import MOST_SIDES, DiceSpec
from fordwright.rules.tables import Tables, ranges_in
from fordwright.serialization.text_files import decode, read_bytes

MOST_TABLE_BYTES = 4 * MIB

_DASH = "[-\u2010-\u2015\u2212]"
_RANGE = rf"\d{{1,4}}(?:\s*(?:{_DASH}|to)\s*\d{{1,4}}|\+)?"
_TOTALS = re.compile(rf"{_RANGE}(?:\s*,\s*{_RANGE})*")
_NUMBERED = re.compile(rf"({_TOTALS.pattern})(?:\s*[.:)|]\s*|\s+{_DASH}\s+|\s+)(\S.*)")
_DIE = r"\d*d(?:\d+|%)(?:[+-]\d+)?"
_LED_BY_A_DIE = re.compile(rf"(?:dice:\s*)?({_DIE})(?:[\s:.]+(.*))?", re.IGNORECASE)
_RULE_ROW = re.compile(r"\|?\s*:?-+:?\s*(\|\s*:?-+:?\s*)*\|?")
_MARKUP = (
    (r"`?(?:dice:\s*)?\[\[[^\[\]]*\^([\w-]+)\]\][^`\s]*`?", r"[[\1]]"),
    (r"`dice:\s*([^`|]*)[^`]*`", r"\1"),
    (rf"\[\[(?:/\w+\s+)?({_DIE})[^\[\]]*\]\](?:\{{[^{{}}]*\}})?", r"\1"),
    (r"@(?:UUID\[[^\]]*RollTable[^\]]*|RollTable\[[^\]]*)\]\{([^{}]*)\}", r"[[\1]]"),
    (r"@\w+\[[^\]]*\]\{([^{}]*)\}", r"\1"),
    (r"</?(?:p|br|div|li|ul|ol)\b[^<>]*>", " "),
    (r"</?(?:a|b|i|u|em|strong|span|img|h\d)\b[^<>]*>|\*\*|__", ""),
    (r"\s*###\s*", ": "),
)


class ReadTables(NamedTuple):
    tables: tuple[Table, ...]
    warnings: tuple[str, ...]


class TableWarning(NamedTuple):
    text: str
    line: int | None


class _Row(NamedTuple):
    totals: str
    """Empty if the source gives none."""
    text: str
    line: int | None


@dataclass
class _Draft:
    name: str = ""
    dice: str = ""
    rows: list[_Row] = field(default_factory=list)


def load_tables(path: Path) -> ReadTables:
    try:
        return read_tables(decode(read_bytes(path, MOST_TABLE_BYTES)), path.stem, suffix=path.suffix)
    except InputError as error:
        raise error.within(str(path)) from None


def read_tables(text: str, name: str = "Table", beside: Iterable[Table] = (), suffix: str = "") -> ReadTables:
    """Read a file or a paste. `name` is for a table with no title. Results may call those `beside` it."""
    tables, warnings = read_with_lines(text, name, beside, suffix)
    return ReadTables(tables, tuple(warning.text for warning in warnings))


def read_with_lines(
    text: str, name: str, beside: Iterable[Table], suffix: str
) -> tuple[tuple[Table, ...], list[TableWarning]]:
    """As `read_tables`, with the line of each warning."""
    lines = [line.strip(" \u00a0\ufeff") for line in text.splitlines()]
    if re.match(r"\s*(\[\s*)?\{", text):
        drafts = _from_foundry(text)
    elif any("|" in line and _RULE_ROW.fullmatch(line) for line in lines):
        drafts = list(_from_markdown(lines))
    elif delimiter := _delimiter(lines, suffix):
        drafts = [_from_cells(_csv_rows(lines, delimiter))]
    else:
        drafts = list(_from_lines(lines))
    if not (drafts := [draft for draft in drafts if draft.rows]):
        raise InputError("There is no table here.", "Write one result on each line, such as “1-3 Goblins”.")
    tables: dict[str, Table] = {}
    lines_of: dict[tuple[str, str], int | None] = {}
    warnings: list[TableWarning] = []
    for draft in drafts:
        numbered = (f"{draft.name or name} {count}" for count in itertools.count(2))
        title = next(
            each for each in itertools.chain([draft.name or name], numbered) if fold(each) not in tables
        )
        results: dict[str, str] = {}
        for row in _numbered(draft.rows):
            if row.totals in results:
                twice = f"The table {quoted(title)} has {row.totals} twice, so that gives both results."
                warnings.append(TableWarning(twice, row.line))
            results[row.totals] = "; or ".join(filter(None, (results.get(row.totals), row.text)))
            lines_of[title, row.totals] = row.line
        tables[fold(title)] = Table(name=title, dice=draft.dice, results=FrozenMap(results))
    in_force = Tables(tables.values(), beside)
    in_force.check(
        tables.values(), lambda table, totals, error: error.within(line=lines_of.get((table.name, totals)))
    )
    warnings += [
        TableWarning(f"The table {quoted(table.name)} {fault}.", lines_of.get((table.name, totals)))
        for table in tables.values()
        for totals, fault in in_force.faults(table)
    ]
    return tuple(tables.values()), warnings


def table_text(table: Table) -> str:
    """A table as typed lines, for a GM to edit. `read_tables` reads them back."""
    title = f"{table.dice} {table.name}".strip()
    return "\n".join([title, *(f"{totals}: {text}" for totals, text in table.results.items())]) + "\n"


def _numbered(rows: list[_Row]) -> list[_Row]:
    if len(rows) > MOST_SIDES:
        cause = f"A table can't have more than {MOST_SIDES:,} results."
        raise InputError(cause, "Split it into tables that call each other.", line=rows[MOST_SIDES].line)
    if any(row.totals for row in rows):
        return [row._replace(totals=re.sub(_DASH, "-", row.totals).replace(" ", "")) for row in rows]
    return [row._replace(totals=str(total)) for total, row in enumerate(rows, 1)]


def _plain(text: str) -> str:
    """A result without markup, with its dice bare and its calls as [[name]]."""
    for pattern, replacement in _MARKUP:
        text = re.sub(pattern, replacement, text)
    return " ".join(html.unescape(text).split())


def _title(line: str) -> _Draft:
    text = _plain(line.lstrip("# ")).rstrip(":")
    led = _LED_BY_A_DIE.fullmatch(text)
    return _Draft(led[2] or "", str(DiceSpec.parse(led[1]))) if led else _Draft(text)


def _from_lines(lines: list[str]) -> Iterator[_Draft]:
    """A title after a blank line starts another table."""
    blocks: list[list[tuple[int, str]]] = [[]]
    for number, (before, line) in enumerate(itertools.pairwise(["", *lines]), 1):
        if line.strip():
            following = next((each for each in lines[number : number + 2] if each), "")
            titled = _is_title(line) or (not _NUMBERED.fullmatch(line) and re.match(r"0*1\b", following))
            if not before and titled:
                blocks.append([])
            blocks[-1].append((number, line.strip()))
    yield from map(_from_block, filter(None, blocks))


def _is_title(line: str) -> bool:
    """`d6 At the ford` is one, but `2d6 wolves` may be a result."""
    return line.startswith("#") or line.endswith(":") or bool(re.match(r"d(\d+|%)\b", line, re.IGNORECASE))


def _from_block(block: list[tuple[int, str]]) -> _Draft:
    first, *rest = [
        re.sub(r"^[-*•]\s+", "", _plain(line) if index else line) for index, (_, line) in enumerate(block)
    ]
    led = _LED_BY_A_DIE.fullmatch(first)
    fits_its_die = led and len(DiceSpec.parse(led[1]).totals) == len(rest)
    titled = bool(rest) and (
        _is_title(first) or fits_its_die or (not _NUMBERED.fullmatch(first) and _are_ranged(rest))
    )
    draft = _title(first) if titled else _Draft()
    texts = rest if titled else [_plain(first), *rest]
    ranged = _are_ranged(texts)
    for (number, _), text in zip(block[bool(titled) :], texts, strict=True):
        if not ranged:
            draft.rows.append(_Row("", text, number))
        elif match := _NUMBERED.fullmatch(text):
            draft.rows.append(_Row(match[1], match[2], number))
        else:
            draft.rows[-1] = draft.rows[-1]._replace(text=f"{draft.rows[-1].text} {text}")
    return draft


def _are_ranged(texts: list[str]) -> bool:
    """Whether the numbers that lead the lines are totals, and not counts as in “3 wolves”."""
    matches = [match for text in texts if (match := _NUMBERED.fullmatch(text))]
    if not _NUMBERED.fullmatch(texts[0]) or len(matches) * 2 <= len(texts):
        return False
    if any(not match[1].isdecimal() or match[0][len(match[1])] != " " for match in matches):
        return True
    totals = [ranges_in(match[1])[0].low for match in matches]
    return totals == sorted(totals) and (totals[0] <= 1 or totals == list(range(totals[0], totals[-1] + 1)))


def _from_markdown(lines: list[str]) -> Iterator[_Draft]:
    heading = _Draft()
    runs = [list(run) for _, run in itertools.groupby(enumerate(lines, 1), lambda pair: "|" in pair[1])]
    for run, after in zip(runs, [*runs[1:], []], strict=True):
        if not any("|" in line and _RULE_ROW.fullmatch(line) for _, line in run):
            titles = [line for _, line in run if line.startswith(("#", "**"))]
            heading = _title(titles[-1]) if titles else heading
            continue
        rows = [(number, _markdown_cells(line)) for number, line in run if not _RULE_ROW.fullmatch(line)]
        draft = _from_cells(rows, has_header=any(rows[0][1]) if rows else False)
        label = next((line for _, line in after if line), "")
        draft.name = label[1:] if label.startswith("^") else heading.name or draft.name
        draft.dice, heading = draft.dice or heading.dice, _Draft()
        yield draft


def _markdown_cells(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
    return [cell.replace("\\|", "|").strip() for cell in cells]


def _delimiter(lines: list[str], suffix: str) -> str:
    """What parts the roll from the result, if these are rows of a spreadsheet."""
    filled = [line for line in lines if line.strip("\t|;, ")]
    for mark in "\t|;,":
        rows = [
            re.match(rf'"?{_TOTALS.pattern}"?\s*{re.escape(mark)}(?!\s*\d+(?:[\s:.]|$)\s*)', line)
            for line in filled
        ]
        if sum(map(bool, rows)) * 2 >= len(filled) > 0:
            return mark
    return "," if suffix.lower() == ".csv" else ""


def _csv_rows(lines: list[str], delimiter: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    try:
        return [(reader.line_num, cells) for cells in reader]
    except csv.Error as error:
        raise InputError(f"This is not CSV: {error}.", "Export it again.", line=reader.line_num) from None


def _from_cells(raw: list[tuple[int, list[str]]], has_header: bool = False) -> _Draft:
    """The first column is the roll, if it holds totals. The other columns together are the result."""
    rows = [(number, [_plain(cell) for cell in cells]) for number, cells in raw if any(map(str.strip, cells))]
    rolled = [bool(_TOTALS.fullmatch(cells[0].strip("*_` "))) for _, cells in rows]
    draft, heads = _Draft(), []
    if rows and not rolled[0] and (has_header or any(rolled) or _LED_BY_A_DIE.fullmatch(rows[0][1][0])):
        heads, rows, rolled = rows[0][1], rows[1:], rolled[1:]
        draft = _title(heads[0].strip("`"))
        heads = heads[any(rolled) :]
        draft.name = (draft.name if draft.dice else "") or (
            heads[0] if len(heads) == 1 and not _is_generic(heads[0]) else ""
        )
    for (number, cells), has_totals in zip(rows, rolled, strict=True):
        results = cells[any(rolled) :]
        labelled = (
            zip(heads, results, strict=False)
            if 1 < len(heads) >= len(results)
            else (("", each) for each in results)
        )
        text = ("; " if heads else ", ").join(
            f"{head}: {cell}" if head else cell for head, cell in labelled if cell
        )
        if has_totals or not any(rolled):
            draft.rows.append(_Row(cells[0].strip("*_` ") if has_totals else "", text, number))
        elif cells[0] or not draft.rows:
            raise InputError(
                f"{quoted(cells[0])} is not a range of totals.", "Write it like 9-11.", line=number
            )
        else:
            draft.rows[-1] = draft.rows[-1]._replace(text=f"{draft.rows[-1].text} {text}")
    return draft


def _is_generic(heading: str) -> bool:
    return fold(heading) in ("result", "results", "text") or bool(_LED_BY_A_DIE.fullmatch(heading))


def _from_foundry(text: str) -> list[_Draft]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"This is not JSON: {error.msg}.", "Export it again.", line=error.lineno) from None
    except (RecursionError, ValueError):
        raise InputError("This JSON is past the limits.", "Check that it is the right file.") from None
    try:
        return [
            _Draft(
                _plain(table.get("name") or ""),
                _foundry_dice(table.get("formula") or ""),
                [_foundry_row(result, text) for result in table["results"]],
            )
            for table in (data if isinstance(data, list) else [data])
        ]
    except (AttributeError, KeyError, TypeError, ValueError):
        remedy = "Export a roll table, whose results each have a range."
        raise InputError("This JSON is not a Foundry roll table.", remedy) from None


def _foundry_dice(formula: str) -> str:
    return str(DiceSpec.parse(formula)) if formula.strip() else ""


def _foundry_row(result: dict[str, Any], source: str) -> _Row:
    low, high = map(int, result["range"])
    given = [words for key in ("text", "name", "description") if (words := result.get(key))]
    words = list(dict.fromkeys(filter(None, map(_plain, given))))
    linked = " ".join(str(result.get(key)) for key in ("documentCollection", "collection", "documentUuid"))
    if words and "RollTable" in linked:
        words = [f"[[{words[0]}]]"]
    spelt = (json.dumps(given[0], ensure_ascii=ascii_only) for ascii_only in (False, True)) if given else ()
    found = max((source.rfind(each) for each in spelt), default=-1)
    line = source.count("\n", 0, found) + 1 if found >= 0 else None
    return _Row(str(low) if low == high else f"{low}-{high}", ": ".join(words), line)
