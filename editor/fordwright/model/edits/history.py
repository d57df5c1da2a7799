"""Undo and redo, as snapshots of the frozen campaign."""

from collections.abc import Hashable
from dataclasses import dataclass

from fordwright.model.campaign import Campaign


@dataclass(frozen=True)
class _Step:
    label: str
    before: Campaign
    after: Campaign
    merge: Hashable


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
        """Steps in a row with the same `merge` key become one, and a step that changes nothing is none."""
        if after == self.current:
            return
        before = self.current
        if merge is not None and self._done and not self._undone and self._done[-1].merge == merge:
            before = self._done.pop().before
        self._undone.clear()
        if after != before:
            self._done.append(_Step(label, before, after, merge))
        self.current = after

    def undo(self) -> None:
        if self._done:
            self._undone.append(self._done.pop())
            self.current = self._undone[-1].before

    def redo(self) -> None:
        if self._undone:
            self._done.append(self._undone.pop())
            self.current = self._done[-1].after
