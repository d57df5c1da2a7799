"""The preview of an import, with what was guessed and left out, and the choices that change it."""

import html
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from fordwright.core.errors import InputError
from fordwright.formats.counts import counts_of, counts_text
from fordwright.formats.imports import Imported, ImportOptions, import_levels
from fordwright.formats.mapfile.scale import parse_scale
from fordwright.render.map.tile_art import tile_colour
from fordwright.ui.imports.matching import MatchTable
from fordwright.ui.shell.appearance import plain_label, tone
from fordwright.ui.shell.tasks import LatestTask
from fordwright.ui.widgets.dialog_buttons import action_or_cancel
from fordwright.ui.widgets.map_preview import MapPreview

_SIDE_WIDTH = 390
_REPORT_HEIGHT = 190


class ImportDialog(QDialog):
    def __init__(self, parent: QWidget, path: Path, imported: Imported) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Import {path.name} ({imported.format_name})")
        self.imported = imported
        self._path = path
        self._choices = ImportOptions()
        self._task = LatestTask(self)
        self.preview, self.matches = MapPreview(), MatchTable()
        self.report = QTextEdit(readOnly=True, tabChangesFocus=True)
        self.scale = QLineEdit(str(imported.map.scale))
        self.part = QComboBox()
        self.part.addItems(["All, as levels", *imported.parts])
        self.join = QCheckBox("&Join roads and rivers that stop short")
        self.join.setChecked(True)
        self.keep = QCheckBox("&Keep its terrains as my own")
        self.keep.setToolTip("Each keeps its name, and is like the terrain that it is matched to below.")
        self._summary = plain_label(wrap=True)
        buttons, self._go = action_or_cancel(self, "&Import")
        self._lay_out(buttons)
        self._go.setDefault(True)
        buttons.button(QDialogButtonBox.StandardButton.Cancel).setAutoDefault(False)
        self._show(imported)

        self.scale.editingFinished.connect(self._scale_typed)
        self.part.currentIndexChanged.connect(
            lambda row: self._redo(replace(self._choices, part=row - 1 if row else None))
        )
        self.join.toggled.connect(lambda join: self._redo(replace(self._choices, join_roads=join)))
        self.keep.toggled.connect(lambda keep: self._redo(replace(self._choices, keep_terrains=keep)))
        self.matches.matched.connect(self._terrain_matched)

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        self.report.setFixedHeight(_REPORT_HEIGHT)
        self.report.setAccessibleName("What was guessed and left out")
        side = QWidget()
        side.setFixedWidth(_SIDE_WIDTH)
        form = QFormLayout(side)
        form.setContentsMargins(4, 0, 0, 0)
        form.addRow("&Which map", self.part)
        form.addRow("One &hex is", self.scale)
        form.addRow(self.join)
        form.addRow(self.keep)
        form.addRow(self.matches)
        form.setRowVisible(self.part, bool(self.imported.parts))
        form.setRowVisible(self.join, self.imported.has_drawn_lines)
        middle, foot, whole = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        middle.addWidget(self.preview, 1)
        middle.addWidget(side)
        foot.addWidget(self._summary, 1)
        foot.addWidget(buttons)
        whole.addLayout(middle, 1)
        whole.addWidget(self.report)
        whole.addLayout(foot)
        self.resize(1180, 670)

    def _scale_typed(self) -> None:
        if not self.scale.isModified():
            return
        try:
            scale = parse_scale(self.scale.text())
        except InputError as error:
            self._task.cancel()
            self._show(error)
            return
        self.scale.setModified(False)
        self._redo(replace(self._choices, scale=scale))

    def _terrain_matched(self, key: str, terrain: str | None) -> None:
        self._redo(replace(self._choices, terrains=self._choices.terrains | {key: terrain}))

    def _redo(self, choices: ImportOptions) -> None:
        self._choices = choices
        self._say("Importing…", ready=False)
        self._task.request(partial(_attempt, self._path, choices), self._show)

    def _show(self, outcome: Imported | InputError) -> None:
        if isinstance(outcome, InputError):
            self._say(f"{outcome.cause} {outcome.remedy}", ready=False, bad=True)
            return
        self.imported = outcome
        if self.scale.isModified():  # What is typed there is not what this was made with.
            self.scale.setText(str(outcome.map.scale))
        self.preview.show_map(outcome.map)
        self.matches.show_matches(outcome.matches)
        columns = _column("Guessed", outcome.guesses) + _column("Left out", outcome.omissions)
        self.report.setHtml(f"<table width='100%' cellpadding='2'><tr>{columns}</tr></table>")
        levels = f", on {len(outcome.further) + 1} levels. The first is shown" if outcome.further else ""
        self._say(f"{counts_text(counts_of(outcome.campaign))}{levels}.", ready=True)

    def _say(self, text: str, *, ready: bool, bad: bool = False) -> None:
        self._summary.setText(text)
        self._summary.setStyleSheet(f"color: {tone('bad').name()}" if bad else "")
        self._go.setEnabled(ready)

    def done(self, result: int) -> None:
        self._task.cancel()
        super().done(result)


def _attempt(path: Path, choices: ImportOptions) -> Imported | InputError:
    try:
        return import_levels(path, choices, tile_colour)
    except InputError as error:
        return error


def _column(heading: str, entries: Sequence[str]) -> str:
    items = "".join(f"<li>{html.escape(entry)}</li>" for entry in entries or ["Nothing."])
    style = "margin: 2px 0 6px 18px; -qt-list-indent: 0"
    return f"<td width='50%'><b>{heading}</b><ul style='{style}'>{items}</ul></td>"
