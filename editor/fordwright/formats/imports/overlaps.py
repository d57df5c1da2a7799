"""Lines through hex centres that retrace each other, reduced to lines that share no step."""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from fordwright.geometry.lattice import Hex

_Step = frozenset[Hex]


@dataclass(eq=False)
class HexLine:
    cells: list[Hex]
    name: str = ""
    rank: int = 0
    """Where two share a stretch, the higher rank has it: a road rather than a trail."""
    other_names: list[tuple[str, Hex]] = field(default_factory=list)
    """Names that the source gave to parts of it, and where."""

    def steps(self) -> Iterator[_Step]:
        return map(frozenset, itertools.pairwise(self.cells))


def merged(lines: Iterable[HexLine]) -> list[HexLine]:
    """Remove the steps that lines share.

    The longest line keeps a shared stretch, so that a river's main stem runs from its farthest source.
    """
    drawn, captions = _without_captions(sorted(lines, key=lambda line: (-line.rank, -len(line.cells))))
    owners: dict[_Step, HexLine] = {}
    strands: list[HexLine] = []
    for line in sorted(drawn, key=lambda line: (-line.rank, not line.name)):
        pieces = list(_unclaimed(line, owners))
        strands += pieces
        if pieces:
            max(pieces, key=lambda piece: len(piece.cells)).name = line.name
        else:
            captions.append(line)
    for caption in captions:
        if caption.name:
            _name(Counter(owners[step] for step in caption.steps()).most_common(1)[0][0], caption)
    return _chained(strands)


def _without_captions(lines: list[HexLine]) -> tuple[list[HexLine], list[HexLine]]:
    """A caption only retraces longer lines, to carry a name."""
    drawn: list[HexLine] = []
    captions: list[HexLine] = []
    seen: set[_Step] = set()
    for line in lines:
        if len(line.cells) > 1:
            (captions if seen.issuperset(line.steps()) else drawn).append(line)
            seen.update(line.steps())
    return drawn, captions


def _unclaimed(line: HexLine, owners: dict[_Step, HexLine]) -> Iterator[HexLine]:
    piece = None
    for start, end in itertools.pairwise(line.cells):
        step = frozenset((start, end))
        if step in owners:
            piece = None
            continue
        if piece is None:
            piece = HexLine([start], rank=line.rank)
            yield piece
        piece.cells.append(end)
        owners[step] = piece


def _name(strand: HexLine, caption: HexLine) -> None:
    if not strand.name:
        strand.name = caption.name
    elif caption.name != strand.name:
        strand.other_names.append((caption.name, caption.cells[len(caption.cells) // 2]))


def _chained(strands: list[HexLine]) -> list[HexLine]:
    """Run together those of which one starts where the other ends, with nothing else there."""
    visits = Counter(cell for strand in strands for cell in strand.cells)
    by_start = {strand.cells[0]: strand for strand in strands if visits[strand.cells[0]] == 2}
    absorbed: set[HexLine] = set()
    for strand in strands:
        while (
            strand not in absorbed
            and (sequel := by_start.get(strand.cells[-1]))
            and _continues(strand, sequel)
        ):
            del by_start[strand.cells[-1]]
            strand.cells += sequel.cells[1:]
            strand.name = strand.name or sequel.name
            strand.other_names += sequel.other_names
            absorbed.add(sequel)
    return [strand for strand in strands if strand not in absorbed]


def _continues(strand: HexLine, sequel: HexLine) -> bool:
    names_agree = not strand.name or not sequel.name or strand.name == sequel.name
    return sequel is not strand and strand.rank == sequel.rank and names_agree
