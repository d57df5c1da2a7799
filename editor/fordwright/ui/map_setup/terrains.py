"""The dialog for a GM's own kinds of terrain."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QLabel, QListWidget, QListWidgetItem

from fordwright.core.errors import InputError
from fordwright.core.words import quoted
from fordwright.model.edits.terrain import fresh_terrain_id, terrain_title, without_terrain
from fordwright.model.map import Map, Ref
from fordwright.model.terrain import STANDARD_TERRAIN, CustomTerrain
from fordwright.render.map.icons import glyph_names, terrain_icon
from fordwright.serialization.scalars import parse_fraction
from fordwright.ui.canvas.reshaping import reshape
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.window import Window
from fordwright.ui.tools.brush import TerrainTool
from fordwright.ui.widgets.art_fields import ColourField, PictureField
from fordwright.ui.widgets.basic import column, push_button, row
from fordwright.ui.widgets.dialog_buttons import ok_or_cancel
from fordwright.ui.widgets.fields import ChoiceField, TextField, spell_number, word_labels
from fordwright.ui.widgets.form import Form

_FASTEST = 10
_SAMPLE_PIXELS = 110


class TerrainsDialog(QDialog):
    """Edits terrains on its own copy of the map, so that all it does is one undo step, or nothing."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._document = window.document
        self.map = window.document.committed
        self.setWindowTitle("Custom terrain")
        self.list = QListWidget()
        self.list.setIconSize(QSize(28, 28))
        self.list.setFixedWidth(180)
        self._sample = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._sample.setFixedHeight(_SAMPLE_PIXELS)
        self._remove = push_button(
            "Remove", self._remove_current, "Its hexes become the terrain that it is like."
        )
        self.form = self._form()
        self.form.setMinimumWidth(300)
        buttons = ok_or_cancel(self)
        left = column(self.list, row(push_button("New", self._add), self._remove))
        self.setLayout(
            column(row(left, column(self._sample, self.form, None), spacing=14), buttons, spacing=10)
        )
        self.setContentsMargins(12, 12, 12, 12)
        self.list.currentRowChanged.connect(self._show_current)
        self._list_terrains(0)
        if not self.map.terrains:
            self._add()
        self._untouched = self.map

    @property
    def current(self) -> CustomTerrain | None:
        number = self.list.currentRow()
        return self.map.terrains[number] if 0 <= number < len(self.map.terrains) else None

    def edited(self) -> Map:
        """Return the edited map.

        The blank terrain that starts an empty list counts only if it was changed.
        """
        return self._document.committed if self.map is self._untouched else self.map

    def accept(self) -> None:
        self.form.commit()
        if not self.form.has_problem:
            super().accept()

    def _form(self) -> Form:
        form = Form()
        form.add("Name", TextField(lambda text: text.strip() or None), "name")
        like = ChoiceField(
            word_labels(*STANDARD_TERRAIN), lambda name: terrain_icon(name, replace(self.map, terrains=()))
        )
        form.add(
            "Is like",
            like,
            "like",
            "Whatever you leave blank comes from this. One that is like water needs a ferry.",
        )
        form.add("Colour", ColourField("#7a9a60, or a name such as olive"), "colour")
        glyphs: dict[str | None, str] = {None: "As the terrain it is like"}
        form.add("Glyph", ChoiceField(glyphs | word_labels(*glyph_names()), self._glyph_icon), "glyph")
        image = PictureField(
            lambda: self._document.folder,
            "Choose a picture for this terrain",
            "A picture, in place of the glyph",
        )
        form.add("Image", image, "image")
        self._speed = TextField(_read_speed, spell_number)
        form.add(
            "Speed",
            self._speed,
            "speed",
            "A share of the party's pace, off the roads: 1/2 is half, and 0 bars the way.",
        )
        form.edited.connect(self._change)
        return form

    def _glyph_icon(self, glyph: str | None) -> QIcon:
        return (
            terrain_icon(
                "sample", Map(style=self.map.style, terrains=(CustomTerrain("sample", glyph=glyph),))
            )
            if glyph
            else QIcon()
        )

    def _change(self, _label: str, change: Callable[[Any], Any]) -> None:
        if not (old := self.current):
            return
        new = change(old)
        if new.name and new.name != old.name and not self._document.committed.find(CustomTerrain, old.id):
            # No hex has it yet, so its id can follow its name.
            new = replace(new, id=fresh_terrain_id(self.map.without(Ref.to(old)), new.name))
        self.map = replace(
            self.map, terrains=tuple(new if each is old else each for each in self.map.terrains)
        )
        self._list_terrains(self.list.currentRow())

    def _add(self) -> None:
        self.form.commit()
        self.map = self.map.with_item(CustomTerrain(fresh_terrain_id(self.map, "new terrain")))
        self._list_terrains(len(self.map.terrains) - 1)
        self.form.fields["Name"].setFocus()

    def _remove_current(self) -> None:
        if self.current:
            self.map = without_terrain(self.map, self.current)
            self._list_terrains(min(self.list.currentRow(), len(self.map.terrains) - 1))

    def _list_terrains(self, current: int) -> None:
        self.list.blockSignals(True)
        while self.list.count() > len(self.map.terrains):
            self.list.takeItem(self.list.count() - 1)
        for number, custom in enumerate(self.map.terrains):
            item = self.list.item(number) or QListWidgetItem(self.list)
            item.setText(terrain_title(self.map, custom.id))
            item.setIcon(self._icon(custom))
        self.list.setCurrentRow(current)
        self.list.blockSignals(False)
        self._show_current()

    def _icon(self, custom: CustomTerrain) -> QIcon:
        return terrain_icon(custom.id, self.map, self._document.folder)

    def _show_current(self) -> None:
        custom = self.current
        for widget in (self.form, self._remove):
            widget.setEnabled(custom is not None)
        self._sample.clear()
        if custom:
            self.form.show_record(custom)
            self._sample.setPixmap(self._icon(custom).pixmap(_SAMPLE_PIXELS))
            self._speed.box.setPlaceholderText(
                f"{self._document.rules.terrain_factor(custom.like):g}, as {custom.like}"
            )


def _read_speed(text: str) -> float | None:
    if not text.strip():
        return None
    speed = parse_fraction(text)
    if not 0 <= speed <= _FASTEST:
        raise InputError(
            f"{quoted(text)} is out of range.", f"Use a share of the pace from 0 to {_FASTEST}, such as 1/2."
        )
    return float(speed)


def edit_terrains(window: Window) -> None:
    window.canvas.tool.cancel()
    dialog = TerrainsDialog(window)
    if dialogs.run(dialog):
        reshape(window, "Custom terrain", dialog.edited())
        brush, made = window.canvas.tool, dialog.current
        if isinstance(brush, TerrainTool) and made and made in window.document.committed.terrains:
            brush.use_terrain(made.id)
    dialog.deleteLater()
