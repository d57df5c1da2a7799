"""Read random tables in the forms that GMs keep them: typed lines, Markdown, CSV and Foundry's JSON."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.core.limits import MIB
from fordwright.core.words import fold, numbered_names, quoted
from fordwright.formats.sniffing import describe_other
from fordwright.formats.tables.cells import from_markdown, from_spreadsheet, is_markdown
from fordwright.formats.tables.drafts import DASH, DraftRow, TableDraft, TableWarning, too_many_results
from fordwright.formats.tables.foundry import from_foundry
from fordwright.formats.tables.lines import from_lines
from fordwright.model.tables import Table
from fordwright.rules.notation import MOST_SIDES
from fordwright.rules.tables import Tables
from fordwright.serialization.text_files import decode, read_bytes

MOST_TABLE_BYTES = 4 * MIB

_FENCE = re.compile(r"(?:```|~~~)[\w`~-]*")


class ReadTables(NamedTuple):
    tables: tuple[Table, ...]
    warnings: tuple[str, ...]


def text_of_tables(path: Path, most_bytes: int = MOST_TABLE_BYTES) -> str:
    data = read_bytes(path, most_bytes)
    if what := describe_other(data):
        remedy = "Copy the table and paste it, or save it as CSV or plain text."
        raise InputError(f"This is {what}, not plain text.", remedy, source=str(path))
    return decode(data)


def load_tables(path: Path) -> ReadTables:
    try:
        return read_tables(text_of_tables(path), path.stem, suffix=path.suffix)
    except InputError as error:
        raise error.within(str(path)) from None


def read_tables(text: str, name: str = "Table", beside: Iterable[Table] = (), suffix: str = "") -> ReadTables:
    """Read a file or a paste. `name` is for a table with no title. Results may call those `beside` it."""
    tables, warnings = read_with_lines(text, name, beside, suffix)
    return ReadTables(tables, tuple(warning.text for warning in warnings))


def read_with_lines(
    text: str, name: str, beside: Iterable[Table], suffix: str
) -> tuple[tuple[Table, ...], list[TableWarning]]:
    """Read tables as `read_tables` does, and give each warning its line."""
    if not (drafts := [draft for draft in _drafts_in(text, suffix) if draft.rows]):
        raise InputError("There is no table here.", "Write one result on each line, such as “1-3 Goblins”.")
    tables: dict[str, Table] = {}
    lines_of: dict[tuple[str, str], int | None] = {}
    warnings: list[TableWarning] = []
    for draft in drafts:
        title = next(each for each in numbered_names(draft.name or name) if fold(each) not in tables)
        results: dict[str, str] = {}
        warnings += draft.warnings
        for row in _numbered(draft.rows):
            if row.totals in results:
                twice = f"The table {quoted(title)} has {row.totals} twice, so that gives both results."
                warnings.append(TableWarning(twice, row.line))
            if not row.text:
                blank = f"The table {quoted(title)} has an empty result for {row.totals}."
                warnings.append(TableWarning(blank, row.line))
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


def _drafts_in(text: str, suffix: str) -> list[TableDraft]:
    lines = [line.strip(" \u00a0\ufeff") for line in text.splitlines()]
    lines = ["" if _FENCE.fullmatch(line) else line for line in lines]  # As a chat or a forum gives it.
    text = "\n".join(lines)
    if re.match(r"\s*(\[\s*)?\{", text) or (suffix.lower() == ".json" and '"results"' in text):
        return from_foundry(text)
    if is_markdown(lines):
        return list(from_markdown(lines))
    return from_spreadsheet(lines, suffix) or list(from_lines(lines))


def _numbered(rows: list[DraftRow]) -> list[DraftRow]:
    if len(rows) > MOST_SIDES:
        raise too_many_results(rows[MOST_SIDES].line)
    if any(row.totals for row in rows):
        return [row._replace(totals=_spelt(row.totals)) for row in rows]
    return [row._replace(totals=str(total)) for total, row in enumerate(rows, 1)]


def _spelt(totals: str) -> str:
    return re.sub(r"or(more|less)", r" or \1", "".join(re.sub(DASH, "-", totals).split()))
