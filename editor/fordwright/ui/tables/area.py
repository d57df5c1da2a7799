"""The fields that say where and when a table gives encounters."""

from collections.abc import Mapping
from functools import partial
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy

from fordwright.core.words import fold
from fordwright.model.campaign import Campaign
from fordwright.model.features import RoadClass
from fordwright.model.tables import EncounterArea
from fordwright.model.terrain import STANDARD_TERRAIN
from fordwright.network.titles import heading_of
from fordwright.rules.rulebook import Rulebook
from fordwright.ui.shell.appearance import icon, plain_caption
from fordwright.ui.widgets.basic import give_menu, offer
from fordwright.ui.widgets.fields import ChoiceField, FieldEditor, spell_word, word_labels
from fordwright.ui.widgets.form import Form


class _AnyOfField(FieldEditor):
    """Any number of the choices, ticked in a menu. None ticked means any."""

    def __init__(self, choices: Mapping[str, str]) -> None:
        self.button = QPushButton(icon("menu-down"), "", autoDefault=False)
        super().__init__(self.button)
        self.button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._choices = {fold(word): label for word, label in choices.items()}
        self._chosen: tuple[str, ...] = ()
        give_menu(self.button, self._offer)

    def show_value(self, value: tuple[str, ...]) -> None:
        self._chosen = value
        self._choices |= {word: spell_word(word) for word in value if word not in self._choices}
        self.button.setText(plain_caption(", ".join(self._choices[word] for word in value) or "Any"))

    def _offer(self, menu: QMenu) -> None:
        offer(menu, "Any", partial(self.edited.emit, ()), checked=not self._chosen)
        menu.addSeparator()
        for word, label in self._choices.items():
            ticked = word in self._chosen
            toggled = tuple(it for it in self._chosen if it != word) if ticked else (*self._chosen, word)
            offer(menu, label, partial(self.edited.emit, toggled), checked=ticked)


def area_form(campaign: Campaign, rules: Rulebook) -> Form:
    """Make a form that edits an `EncounterArea`."""
    maps = campaign.levels
    terrains = word_labels(*STANDARD_TERRAIN) | {
        it.id: it.name or it.id for map in maps for it in map.terrains
    }
    ways = word_labels(*get_args(RoadClass)) | {"river": "On a river", "none": "Off the ways"}
    crossings = {key: kind.label for key, kind in rules.kinds.items()}
    crossings |= {it.id: heading_of(map, it) for map in maps for it in map.crossings if it.name}
    form = Form()
    form.add("Terrain", _AnyOfField(terrains), "terrain")
    if regions := {it.id: it.title for map in maps for it in map.regions}:
        form.add("Region", _AnyOfField(regions), "region")
    form.add("Way", _AnyOfField(ways), "way")
    form.add("Crossing", _AnyOfField(crossings), "crossing")
    form.add("Time", ChoiceField({None: "Day or night", "day": "By day", "night": "By night"}), "time")
    form.show_record(EncounterArea())
    return form
