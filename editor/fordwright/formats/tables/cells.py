"""Tables with columns: Markdown, CSV, and a paste from a spreadsheet."""

import csv
import itertools
import re
from collections.abc import Iterator

from fordwright.core.errors import InputError
from fordwright.core.words import fold, quoted
from fordwright.formats.tables.drafts import (
    TOTALS,
    DraftRow,
    TableDraft,
    TableWarning,
    draft_under,
    is_generic,
    is_roll_heading,
    plain,
    titled_draft,
    too_many_results,
)
from fordwright.rules.notation import MOST_SIDES

_Rows = list[tuple[int, list[str]]]
"""The cells of each row, with its line."""

_DELIMITERS = "\t|;,"
_MOST_COLUMNS = 100
_MOST_HEADINGS = 3
_LONGEST_SAMPLE = 1000
_RULE_ROW = re.compile(r"\|?\s*:?-+:?\s*(\|\s*:?-+:?\s*)*\|?")
_MONTH = "(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"
_DATE = re.compile(
    rf"\d\d?[-. ]+{_MONTH}\.?(?:[- ]\d+)?|{_MONTH}[-. ]+\d\d?|\d{{1,4}}([-/.])\d\d?\1\d{{1,4}}(?: [\d:]+)?",
    re.IGNORECASE,
)
"""What a spreadsheet makes of a range such as 1-3."""


def is_markdown(lines: list[str]) -> bool:
    return any("|" in line and _RULE_ROW.fullmatch(line) for line in lines)


def from_markdown(lines: list[str]) -> Iterator[TableDraft]:
    heading = TableDraft()
    runs = [list(run) for _, run in itertools.groupby(enumerate(lines, 1), lambda pair: "|" in pair[1])]
    for run, after in zip(runs, [*runs[1:], []], strict=True):
        if not is_markdown([line for _, line in run]):
            titles = [line for _, line in run if line.startswith(("#", "**"))]
            heading = titled_draft(titles[-1]) if titles else heading
            continue
        rows = [(number, _markdown_cells(line)) for number, line in run if not _RULE_ROW.fullmatch(line)]
        label = next((line for _, line in after if line), "")
        for draft in _from_cells(rows, has_header=any(rows[0][1]) if rows else False):
            draft.name = label[1:] if label.startswith("^") else heading.name or draft.name
            draft.dice = draft.dice or heading.dice
            yield draft
        heading = TableDraft()


def _markdown_cells(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
    return [cell.replace("\\|", "|").strip() for cell in cells]


def from_spreadsheet(lines: list[str], suffix: str) -> list[TableDraft]:
    """Read tables from a spreadsheet's rows, or return none if the lines are not such rows."""
    if stated := re.fullmatch(r"sep=(.)", lines[0] if lines else ""):
        return _from_cells(_csv_rows(["", *lines[1:]], stated[1]))
    delimiter = _delimiter(lines, suffix)
    return _from_cells(_csv_rows(lines, delimiter)) if delimiter else []


def _delimiter(lines: list[str], suffix: str) -> str:
    filled = [line for line in lines if line.strip(_DELIMITERS + " ") and not line.startswith("#")]
    filled = [line[:_LONGEST_SAMPLE] for line in filled[:MOST_SIDES]]
    roll = rf'"?(?:{TOTALS.pattern}(?:\.0)?|{_DATE.pattern})"?'
    for mark in _DELIMITERS:
        # Typed lines have commas too, as in “4,5 A horse”.
        no_more_totals = r"(?!\s*\d+[\s:.])" if mark == "," else ""
        pattern = re.compile(rf"[{mark}]*{roll} *[{mark}]{no_more_totals}", re.IGNORECASE)
        rolled = sum(bool(pattern.match(line)) for line in filled)
        heads = [
            head.strip('" ') for line in filled[:_MOST_HEADINGS] if mark in line for head in line.split(mark)
        ]
        is_prose = mark == "," and any(", " in line for line in filled[:1])
        headed = not is_prose and any(is_roll_heading(head) and " " not in head for head in heads)
        if rolled * 2 >= len(filled) > 0 or (headed and all(mark in line for line in filled[1:])):
            return mark
    if suffix.lower() not in (".csv", ".tsv"):
        return ""
    usual = "," if suffix.lower() == ".csv" else "\t"
    return next((mark for mark in "\t;" if all(mark in line for line in filled[-3:])), usual)


def _csv_rows(lines: list[str], delimiter: str) -> _Rows:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    try:
        return [(reader.line_num, cells) for cells in reader]
    except csv.Error as error:
        raise InputError(f"This is not CSV: {error}.", "Export it again.", line=reader.line_num) from None


def _from_cells(raw: _Rows, has_header: bool = False) -> list[TableDraft]:
    """One column may hold the totals. The others together are the result."""
    rows = _tidied(raw)
    if not rows:
        return []
    columns = _roll_columns(rows)
    if len(columns) < 2 or columns[0]:
        at = columns[0] if columns else 0
        return [
            _from_rows(
                [(line, [cells[at], *cells[:at], *cells[at + 1 :]]) for line, cells in rows], has_header
            )
        ]
    # Books print a long table in two halves, and short ones side by side.
    drafts: list[TableDraft] = []
    for start, stop in itertools.pairwise([*columns, len(rows[0][1])]):
        draft = _from_rows(_tidied([(line, cells[start:stop]) for line, cells in rows]), has_header)
        earlier = {row.totals for row in drafts[-1].rows} if drafts else set()
        starts_again = any(row.totals in earlier or re.match(r"0*1\b", row.totals) for row in draft.rows)
        if drafts and draft.dice == drafts[-1].dice and not starts_again:
            drafts[-1].rows += draft.rows
        else:
            drafts.append(draft)
    return drafts


def _tidied(raw: _Rows) -> _Rows:
    """Plain text in rows of one length, without empty rows and columns."""
    filled = [(line, cells) for line, cells in raw if any(map(str.strip, cells))]
    if len(filled) > 2 * MOST_SIDES:  # There is room for headings, and for results that take two rows.
        raise too_many_results(filled[MOST_SIDES][0])
    used = sorted({index for _, cells in filled for index, cell in enumerate(cells) if cell.strip()})
    if len(used) > _MOST_COLUMNS:
        raise InputError(f"A table can't have more than {_MOST_COLUMNS} columns.", "Copy only the table.")
    rows = [(line, [plain(cells[at]) if at < len(cells) else "" for at in used]) for line, cells in filled]
    return [(line, cells) for line, cells in rows if any(cells)]


def _totals_in(cell: str) -> str:
    """Return the totals in a cell, or "" if it holds something else."""
    totals = re.sub(r"(?:\.0*)?$", "", cell.strip("*_`' "), count=1)
    return totals if TOTALS.fullmatch(totals) else ""


def _roll_columns(rows: _Rows) -> list[int]:
    """Find the columns that are headed as a roll, and have totals below the heading."""
    for (_, heads), (_, below) in itertools.pairwise(rows):
        if _totals_in(heads[0]):
            break
        found = [
            index
            for index, head in enumerate(heads)
            if is_roll_heading(head) and (_totals_in(below[index]) or _DATE.fullmatch(below[index]))
        ]
        if found:
            return [0] if _totals_in(below[0]) and found[0] else found
    return []


def _from_rows(rows: _Rows, has_header: bool) -> TableDraft:
    """The totals, if there are any, are in the first column."""
    _refuse_dates(rows)
    rolled = any(_totals_in(cells[0]) for _, cells in rows)
    first = rows[0][1][0]
    start = (
        _count_headings(rows)
        if rolled
        else int(has_header or is_roll_heading(first) or _heads_results(first))
    )
    heads = rows[start - 1][1] if start else []
    draft = _draft_for(rows[:start], rolled)
    heads = heads[rolled:] if any(heads[1:]) or not rolled else []
    for line, cells in rows[start:]:
        results = cells[rolled:]
        labels = heads if len(heads) > 1 else [""] * len(results)
        text = ("; " if heads else ", ").join(
            f"{label}: {cell}" if label else cell for label, cell in zip(labels, results, strict=True) if cell
        )
        if not rolled or _totals_in(cells[0]):
            draft.rows.append(DraftRow(_totals_in(cells[0]) if rolled else "", text, line))
        elif cells[0] or not draft.rows:
            cause = (
                f"{quoted(cells[0])} is not a range of totals." if cells[0] else "This result has no totals."
            )
            raise InputError(cause, "Write them like 9-11.", line=line)
        else:
            draft.rows[-1] = draft.rows[-1]._replace(text=f"{draft.rows[-1].text} {text}")
    if not (rolled or start):
        unsure = "No column holds totals, so every row is a result. Delete the first if it is a heading."
        draft.warnings.append(TableWarning(unsure, rows[0][0]))
    return draft


def _heads_results(cell: str) -> bool:
    return fold(cell).removesuffix("s") in ("result", "text", "name", "encounter", "description", "item")


def _refuse_dates(rows: _Rows) -> None:
    for line, cells in rows:
        if _DATE.fullmatch(cells[0]):
            cause = f"{quoted(cells[0])} is a date: the spreadsheet has changed a range such as 1-3."
            raise InputError(cause, "Format that column as text, and type its ranges again.", line=line)


def _count_headings(rows: _Rows) -> int:
    """Title rows, and the headings of the columns. Below those every row is a result, or an error."""
    above = list(itertools.takewhile(lambda cells: not _totals_in(cells[0]), (cells for _, cells in rows)))
    wide = [count for count, cells in enumerate(above, 1) if any(cells[1:])]
    headed = [count for count in wide if is_roll_heading(above[count - 1][0])]
    return next(iter(headed or wide), len(above))


def _draft_for(above: _Rows, rolled: bool) -> TableDraft:
    """Named by a title row, by the words after its die, or by the heading of its only column of results."""
    titles = [
        cells[0].strip("`") for _, cells in above if not any(cells[1:]) and not cells[0].startswith("#")
    ]
    heads = above[-1][1] if above else [""]
    die = titled_draft(heads[0].strip("`"))
    results = heads[rolled:]
    draft = draft_under([*titles, *([heads[0].strip("`")] if die.dice else [])])
    if not draft.name and len(results) == 1 and not is_generic(results[0]):
        draft.name = results[0]
    return draft
