"""A table as it was found, before it is checked, and the notation that all the forms share."""

import html
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from fordwright.core.errors import InputError
from fordwright.core.words import fold
from fordwright.rules.notation import MOST_SIDES, DiceSpec

DASH = "[-\u2010-\u2015\u2212]"
_RANGE = rf"\d{{1,4}}(?:\s*(?:{DASH}|to)\s*\d{{1,4}}|\+|\s*or\s*(?:more|less))?"
TOTALS = re.compile(rf"{_RANGE}(?:\s*,\s*{_RANGE})*")
_DIE = r"\d*d(?:\d+|%)(?:[+-]\d+)?"
LED_BY_A_DIE = re.compile(rf"(?:dice:\s*)?({_DIE})(?:[\s:.]+(.*))?", re.IGNORECASE)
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


class TableWarning(NamedTuple):
    text: str
    line: int | None


class DraftRow(NamedTuple):
    totals: str
    """Empty if the source gives none."""
    text: str
    line: int | None


@dataclass
class TableDraft:
    name: str = ""
    dice: str = ""
    rows: list[DraftRow] = field(default_factory=list)
    warnings: list[TableWarning] = field(default_factory=list)


def plain(text: str) -> str:
    """A result without markup, with its dice bare and its calls as [[name]]."""
    for pattern, replacement in _MARKUP:
        text = re.sub(pattern, replacement, text)
    return " ".join(html.unescape(text).split())


def titled_draft(line: str) -> TableDraft:
    text = plain(line.lstrip("# ")).rstrip(":")
    led = LED_BY_A_DIE.fullmatch(text)
    return TableDraft(led[2] or "", str(DiceSpec.parse(led[1]))) if led else TableDraft(text)


def is_generic(heading: str) -> bool:
    """Whether a column's heading could head any table, and so is no name for this one."""
    return fold(heading) in ("result", "results", "text") or bool(LED_BY_A_DIE.fullmatch(heading))


def is_roll_heading(heading: str) -> bool:
    heading = heading.strip("`")
    return fold(heading) in ("roll", "die", "dice", "range", "total") or bool(LED_BY_A_DIE.fullmatch(heading))


def draft_under(headings: list[str]) -> TableDraft:
    """Start a table, named by the last `# heading` above it, or else by the first line that can name it."""
    marked = [line for line in headings if line.startswith("#")]
    drafts = [titled_draft(line) for line in (*marked[-1:], *headings)]
    names = [draft.name for draft in drafts if draft.name and not is_generic(draft.name)]
    return TableDraft(
        next(iter(names), ""), next((draft.dice for draft in reversed(drafts) if draft.dice), "")
    )


def too_many_results(line: int | None) -> InputError:
    cause = f"A table can't have more than {MOST_SIDES:,} results."
    return InputError(cause, "Split it into tables that call each other.", line=line)
