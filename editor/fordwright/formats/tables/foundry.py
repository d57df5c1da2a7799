"""Foundry's roll tables, as it exports them to JSON."""

import json
from typing import Any

from fordwright.core.errors import InputError
from fordwright.formats.tables.drafts import DraftRow, TableDraft, plain
from fordwright.rules.notation import DiceSpec


def from_foundry(text: str) -> list[TableDraft]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"This is not JSON: {error.msg}.", "Export it again.", line=error.lineno) from None
    except (RecursionError, ValueError):
        raise InputError("This JSON is past the limits.", "Check that it is the right file.") from None
    try:
        return [
            TableDraft(
                plain(table.get("name") or ""),
                _foundry_dice(table.get("formula") or ""),
                [_foundry_row(result, text) for result in table["results"]],
            )
            for table in (data if isinstance(data, list) else [data])
        ]
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        remedy = "Export a roll table, whose results each have a range."
        raise InputError("This JSON is not a Foundry roll table.", remedy) from None


def _foundry_dice(formula: str) -> str:
    return str(DiceSpec.parse(formula)) if formula.strip() else ""


def _foundry_row(result: dict[str, Any], source: str) -> DraftRow:
    low, high = map(int, result["range"])
    given = [words for key in ("text", "name", "description") if (words := result.get(key))]
    words = list(dict.fromkeys(filter(None, map(plain, given))))
    linked = " ".join(str(result.get(key)) for key in ("documentCollection", "collection", "documentUuid"))
    if words and "RollTable" in linked:
        words = [f"[[{words[0]}]]"]
    spelt = (json.dumps(given[0], ensure_ascii=ascii_only) for ascii_only in (False, True)) if given else ()
    found = max((source.rfind(each) for each in spelt), default=-1)
    line = source.count("\n", 0, found) + 1 if found >= 0 else None
    return DraftRow(str(low) if low == high else f"{low}-{high}", ": ".join(words), line)
