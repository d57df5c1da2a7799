"""The Edit menu's commands on the selection."""

from dataclasses import replace

from PySide6.QtGui import QGuiApplication, QKeySequence

from fordwright.core.errors import InputError
from fordwright.core.words import counted
from fordwright.formats.mapfile import map_bytes, read_map
from fordwright.model.campaign import Campaign
from fordwright.model.edits.clipboard import copied
from fordwright.model.edits.moving import deleted
from fordwright.model.map import Map, Ref
from fordwright.ui.canvas.picks import describe, picked_features, picked_hexes, picked_refs
from fordwright.ui.canvas.reshaping import reshape
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.window import Window
from fordwright.ui.tools.base import refusals
from fordwright.ui.tools.select import SelectTool


class SelectionCommands:
    """Cuts, copies, pastes and deletes. A copy is the text of a small map, so another window can paste it."""

    def __init__(self, window: Window, select: SelectTool) -> None:
        self._window, self._document, self._select = window, window.document, select

    def actions(self) -> list[Action]:
        keys, prepare = QKeySequence.StandardKey, Mode.PREPARE
        return [
            Action("edit.cut", "Cut", self._cut, "Edit", 10, keys.Cut, "content-cut", prepare),
            Action("edit.copy", "Copy", self._copy, "Edit", 10, keys.Copy, "content-copy", prepare),
            Action("edit.paste", "Paste", self._paste, "Edit", 10, keys.Paste, "content-paste", prepare),
            Action(
                "edit.delete",
                "Delete",
                self._delete,
                "Edit",
                10,
                ("Del", "Backspace"),
                "delete-outline",
                prepare,
            ),
            Action(
                "edit.select-all", "Select all", self._select_all, "Edit", 20, keys.SelectAll, None, prepare
            ),
        ]

    def _copy(self) -> bool:
        features, cells = picked_features(self._document), picked_hexes(self._document)
        if not (features or cells):
            self._refuse("Nothing is selected to copy. Click something, or drag a box round it.")
            return False
        map_ = self._document.committed
        clipping = Campaign.of(copied(map_, picked_refs(self._document), cells))
        QGuiApplication.clipboard().setText(
            map_bytes(replace(clipping, rules=self._document.campaign.rules)).decode()
        )
        hexes = counted(len(cells), "hex", "hexes")
        parts = ([describe(features)] if features else []) + ([hexes] if cells else [])
        self._window.status.say(f"Copied: {' and '.join(parts)}.")
        return True

    def _cut(self) -> None:
        self._window.canvas.tool.cancel()
        if self._copy() and picked_refs(self._document):
            self._delete_selection("Cut")

    def _paste(self) -> None:
        with refusals(self._window):
            clipping = self._clipping()
            self._window.tools.choose(self._select.id)
            self._window.canvas.setFocus()
            self._select.begin_paste(clipping)

    def _clipping(self) -> Map:
        try:
            clipping = read_map(QGuiApplication.clipboard().text(), self._document.folder)
        except InputError:
            clipping = Map()
        if not (any(clipping.features()) or (clipping.grid and clipping.grid.rows)):
            raise InputError("The clipboard holds no part of a map.", "Select something and copy it first.")
        return clipping

    def _delete(self) -> None:
        # In the middle of a line, Backspace and Delete take back a point.
        tool, point = self._window.canvas.tool, self._select.points.active
        if tool is self._select and point is not None:
            self._select.points.remove(point)
        elif not tool.undo():
            self._delete_selection("Delete")
        self._window.canvas.after_tool()

    def _delete_selection(self, verb: str) -> None:
        if features := picked_features(self._document):
            edited = deleted(self._document.committed, picked_refs(self._document))
            reshape(self._window, f"{verb} {describe(features)}", edited)
        elif picked_hexes(self._document):
            self._refuse("To take hexes off the map, choose “No hex” as their terrain.")
        elif self._document.selection:
            self._refuse(
                "A site is there because a way meets water. Move the way or the river to be rid of it."
            )
        else:
            self._refuse("Nothing is selected to delete.")

    def _refuse(self, reason: str) -> None:
        selection = self._document.selection
        self._window.status.refuse(reason, holds=lambda: self._document.selection == selection)

    def _select_all(self) -> None:
        self._window.tools.choose(self._select.id)
        self._document.select(map(Ref.to, self._document.committed.features()))
