"""Undo and redo, as snapshots of the frozen campaign."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from fordwright.core.sharing import Runs, with_shared, without_shared
from fordwright.model.campaign import Campaign
from fordwright.model.logs import LOGS

_LONG_LOG = 500
"""Each step of play makes a new tuple of the whole journal. One with more records than this isn't kept."""


@dataclass(frozen=True)
class _Step:
    """The campaign on the other side of an edit, without the log records that this side has too."""

    label: str
    merge: Hashable
    other: Campaign
    runs: dict[str, Runs]

    @classmethod
    def to(cls, other: Campaign, here: Campaign, label: str, merge: Hashable) -> "_Step":
        if other.game and here.game and other.game is not here.game:
            long = [name for name in LOGS if len(getattr(other.game, name)) > _LONG_LOG]
            if long:
                game, runs = without_shared(other.game, here.game, long)
                return cls(label, merge, replace(other, game=game), runs)
        return cls(label, merge, other, {})

    def taken_from(self, here: Campaign) -> Campaign:
        if self.runs and self.other.game and here.game:
            return replace(self.other, game=with_shared(self.other.game, here.game, self.runs))
        return self.other


class History:
    def __init__(self, start: Campaign) -> None:
        self.current = start
        self._done: list[_Step] = []
        self._undone: list[_Step] = []

    @property
    def undo_label(self) -> str | None:
        return self._done[-1].label if self._done else None

    @property
    def redo_label(self) -> str | None:
        return self._undone[-1].label if self._undone else None

    def record(self, label: str, after: Campaign, merge: Hashable = None) -> None:
        """Add an undo step, unless nothing changed. Steps in a row with the same `merge` key become one."""
        if after == self.current:
            return
        before = self.current
        if merge is not None and self._done and not self._undone and self._done[-1].merge == merge:
            before = self._done.pop().taken_from(before)
        self._undone.clear()
        if after != before:
            self._done.append(_Step.to(before, after, label, merge))
        self.current = after

    def undo(self) -> None:
        self._move(self._done, self._undone)

    def redo(self) -> None:
        self._move(self._undone, self._done)

    def _move(self, ahead: list[_Step], behind: list[_Step]) -> None:
        if ahead:
            step, left = ahead.pop(), self.current
            self.current = step.taken_from(left)
            behind.append(_Step.to(left, self.current, step.label, step.merge))
