"""Tables that are typed, or copied from a book, with a result on each line."""

import itertools
import re
from collections.abc import Iterator

from fordwright.core.words import quoted
from fordwright.formats.tables.drafts import (
    DASH,
    LED_BY_A_DIE,
    TOTALS,
    DraftRow,
    TableDraft,
    TableWarning,
    draft_under,
    is_roll_heading,
    plain,
    titled_draft,
)
from fordwright.rules.notation import DiceSpec
from fordwright.rules.tables import ranges_in

_NUMBERED = re.compile(rf"({TOTALS.pattern})(?:\s*[.:)|]\s*|\s+{DASH}\s+|\s+)(\S.*)")
_MOST_HEADINGS = 4
"""Lines above the first result: a title, a sentence or two, and the headings of the columns."""


def from_lines(lines: list[str]) -> Iterator[TableDraft]:
    """A title after a blank line starts another table."""
    blocks: list[list[tuple[int, str]]] = [[]]
    for number, (before, line) in enumerate(itertools.pairwise(["", *lines]), 1):
        if line.strip():
            following = next((each for each in lines[number : number + 2] if each), "")
            titled = _is_title(line) or (not _NUMBERED.fullmatch(line) and re.match(r"0*1\b", following))
            under_a_title = len(blocks[-1]) == 1 and not _NUMBERED.fullmatch(blocks[-1][0][1])
            if not before and titled and not under_a_title:
                blocks.append([])
            blocks[-1].append((number, line.strip()))
    yield from map(_from_block, filter(None, blocks))


def _is_title(line: str) -> bool:
    """Whether a line is a table's title. `d6 At the ford` is one, but `2d6 wolves` may be a result."""
    return line.startswith("#") or line.endswith(":") or bool(re.match(r"d(\d+|%)\b", line, re.IGNORECASE))


def _from_block(block: list[tuple[int, str]]) -> TableDraft:
    texts = [re.sub(r"^[-*•]\s+", "", plain(line)) for _, line in block]
    start = _count_headings(texts)
    draft = draft_under(texts[:start]) if start > 1 else titled_draft(texts[0]) if start else TableDraft()
    draft.warnings += [
        TableWarning(f"{quoted(text)} has no totals, so it is left out.", number)
        for (number, _), text in zip(block[1:start], texts[1:start], strict=True)
        if not _is_title(text) and not is_roll_heading(text.partition(" ")[0])
    ]
    ranged = _are_ranged(texts[start:])
    for (number, _), text in zip(block[start:], texts[start:], strict=True):
        if not ranged:
            draft.rows.append(DraftRow("", text, number))
        elif match := _NUMBERED.fullmatch(text):
            draft.rows.append(DraftRow(match[1], match[2], number))
        else:
            draft.rows[-1] = draft.rows[-1]._replace(text=f"{draft.rows[-1].text} {text}")
    return draft


def _count_headings(texts: list[str]) -> int:
    """How many lines stand above the first result."""
    first, *rest = texts
    numbered = next((index for index, text in enumerate(texts) if _NUMBERED.fullmatch(text)), 0)
    if 0 < numbered <= _MOST_HEADINGS and _are_ranged(texts[numbered:]):
        spans = any(re.match(rf"\d+\s*{DASH}\s*\d", text) for text in texts[numbered:])
        has_die = any(map(LED_BY_A_DIE.fullmatch, filter(_is_title, texts[:numbered])))
        if numbered == 1 or spans or has_die or _is_title(texts[numbered - 1]):
            return numbered
    if len(rest) > 1 and re.match(r"d(\d+|%)\b", rest[0], re.IGNORECASE) and _fits_its_die(rest):
        return 2
    return int(bool(rest) and (_is_title(first) or _fits_its_die(texts)))


def _fits_its_die(texts: list[str]) -> bool:
    """Whether the first line starts with dice, and a line follows for each total."""
    led = LED_BY_A_DIE.fullmatch(texts[0])
    return led is not None and len(DiceSpec.parse(led[1]).totals) == len(texts) - 1


def _are_ranged(texts: list[str]) -> bool:
    """Whether the numbers that lead the lines are totals, and not counts as in “3 wolves”."""
    matches = [match for text in texts if (match := _NUMBERED.fullmatch(text))]
    if not _NUMBERED.fullmatch(texts[0]) or len(matches) * 2 <= len(texts):
        return False
    if any(not match[1].isdecimal() or match[0][len(match[1])] != " " for match in matches):
        return True
    totals = [ranges_in(match[1])[0].low for match in matches]
    return totals == sorted(totals) and (totals[0] <= 1 or totals == list(range(totals[0], totals[-1] + 1)))
