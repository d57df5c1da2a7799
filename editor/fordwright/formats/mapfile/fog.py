"""`fog` in the file. A row that is read wrongly shows the wrong hexes, so any doubt is warned of."""

import re
from dataclasses import replace
from functools import partial

from fordwright.core.words import quoted
from fordwright.formats.mapfile.grid import numbered_rows
from fordwright.formats.mapfile.positions import read_hex
from fordwright.formats.mapfile.scale import parse_map_units
from fordwright.geometry.lattice import Hex
from fordwright.model.fog import LETTERS, Fog
from fordwright.model.grid import NO_HEX, Grid
from fordwright.model.scale import Scale
from fordwright.serialization.records import Reader, keyed, scalar_of, text_of
from fordwright.serialization.yaml_tree import Node, ScalarNode, SequenceNode

_BETWEEN_ROWS = re.compile(r"[\s,]+")


def read_fog(node: Node, grid: Grid | None, scale: Scale, warnings: list[str]) -> Fog:
    length = partial(scalar_of, partial(parse_map_units, scale=scale))
    fog = Reader({Hex: read_hex, float: length}).record(node, Fog, "fog")
    typed = {key: value for key, (_, value) in keyed(node, "fog").items()}
    if not fog.rows:
        return fog
    rows = _rows(typed["rows"], warnings)
    _check_letters(rows, warnings)
    # A saved list leaves `first` out when it is 0101. Only people write blocks, and they copy the grid's.
    if (
        grid
        and "first" not in typed
        and isinstance(typed["rows"], ScalarNode)
        and _is_block(typed["rows"], rows)
    ):
        fog = replace(fog, first=grid.first)
    return replace(fog, rows=tuple(row for _, row in rows))


def _is_block(node: ScalarNode, rows: list[tuple[int, str]]) -> bool:
    return node.block or len(rows) > 1


def _rows(node: Node, warnings: list[str]) -> list[tuple[int, str]]:
    if isinstance(node, SequenceNode):
        return [(item.line, text_of(item, "rows")) for item in node.items]
    text = text_of(node, "rows").strip()
    if isinstance(node, ScalarNode) and not node.block and "\n" not in text and _BETWEEN_ROWS.search(text):
        warnings.append(
            f"On line {node.line}, the fog's rows run together, and each word is read as a row. "
            "Write “rows: |” and one row on each line below it."
        )
        return [(node.line, row) for row in _BETWEEN_ROWS.split(text)]
    rows = numbered_rows(node)
    if rows and len(text_of(node, "rows").rstrip().split("\n")) > len(rows):
        warnings.append(
            f"The fog's rows from line {node.line} have an empty line, which is skipped. "
            f"Write {LETTERS['unknown']} for a row that is all unknown."
        )
    return rows


def _check_letters(rows: list[tuple[int, str]], warnings: list[str]) -> None:
    for line, row in rows:
        if strange := set(row).difference(LETTERS.values(), NO_HEX):
            letter = min(strange, key=row.index)
            meanings = ", ".join(f"{sign} for {state}" for state, sign in LETTERS.items())
            warnings.append(
                f"On line {line}, {'a space' if letter.isspace() else quoted(letter)} in the fog's rows "
                f"is read as a cell that is unknown. Write {meanings}."
            )
            return
