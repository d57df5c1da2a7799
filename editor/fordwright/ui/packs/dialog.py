"""The rules in force. A changed figure applies at once, and lasts once it is saved as a house pack."""

from dataclasses import replace
from itertools import pairwise

from PySide6.QtWidgets import QComboBox, QDialog, QGridLayout, QHBoxLayout, QPushButton

from fordwright.core.errors import InputError
from fordwright.core.words import counted
from fordwright.formats.atomic import write_atomically
from fordwright.model.features import Crossing
from fordwright.model.map import Ref
from fordwright.rules.packs.house import HouseRules, RuleFigure
from fordwright.rules.rulebook import Rulebook
from fordwright.ui.files.files import Files
from fordwright.ui.packs.choosing import choose_pack, packs_on_offer
from fordwright.ui.packs.contents import RuleList
from fordwright.ui.packs.effects import EffectsTable
from fordwright.ui.packs.page import RulePage
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.appearance import plain_label
from fordwright.ui.shell.window import Window

_FIRST_RULE = "G4"


class RulesDialog(QDialog):
    def __init__(self, window: Window, files: Files, planner: Planner) -> None:
        super().__init__(window)
        self._files = files
        self.setWindowTitle("Rules in force")
        self.resize(1100, 620)
        self._window, self._document = window, window.document
        self._party = planner.party
        self._saved: HouseRules | None = None
        self._tried: HouseRules | None = None
        self._trouble = ""
        self.pack = QComboBox()
        self.contents, self.page, self.effects = RuleList(), RulePage(self._try), EffectsTable()
        self._about, self._state = plain_label(wrap=True), plain_label(wrap=True)
        self._save = QPushButton("&Save as a house pack", autoDefault=False)
        self._close = QPushButton("Close", autoDefault=False)
        self._lay_out()
        self.pack.activated.connect(self._choose_pack)
        self.contents.chosen.connect(self._turn_to)
        self._save.clicked.connect(self.save)
        self._close.clicked.connect(self.reject)
        self._start_over(self._rule_of_selection())
        self.contents.search.setFocus()

    def _lay_out(self) -> None:
        caption = plain_label("This map's &pack")
        caption.setBuddy(self.pack)
        self.pack.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        top, bottom = QHBoxLayout(), QHBoxLayout()
        top.addWidget(caption)
        top.addWidget(self.pack)
        top.addWidget(self._about, 1)
        bottom.addWidget(self._state, 1)
        bottom.addWidget(self._save)
        bottom.addWidget(self._close)
        grid = QGridLayout(self)
        grid.addLayout(top, 0, 0, 1, 2)
        grid.addWidget(plain_label(f"Chance that all get over: {self._party.title}", wrap=True), 0, 2)
        for column, (widget, share) in enumerate(((self.contents, 26), (self.page, 47), (self.effects, 27))):
            grid.addWidget(widget, 1, column)
            grid.setColumnStretch(column, share)
        grid.setRowStretch(1, 1)
        grid.addLayout(bottom, 2, 0, 1, 3)

    @property
    def _unsaved(self) -> int:
        if not self._saved or not self._tried:
            return 0
        return len({keys for keys, _ in self._saved.changes.items() ^ self._tried.changes.items()})

    def save(self) -> bool:
        self.page.settle()
        if self.page.problem:
            dialogs.error(self, "The house pack was not saved.", self.page.problem)
            return False
        if self._tried is None or not self._map_has_a_file():
            return False
        try:
            self._write(self._tried)
        except InputError as error:
            dialogs.error(self, "The house pack was not saved. Your changes are still here.", error)
            return False
        self._start_over(self.contents.current)
        return True

    def reject(self) -> None:
        if self._may_leave():
            super().reject()

    def _write(self, house: HouseRules) -> None:
        document = self._document
        assert document.path
        assert document.folder
        # The file is never overwritten if someone has edited it meanwhile: the new one extends it instead.
        on_disk = HouseRules.of(document.campaign.rules, document.folder)
        if not self._saved or (on_disk.extends, on_disk.changes) != (house.extends, self._saved.changes):
            house = replace(house, extends=document.campaign.rules, path=None)
        else:
            house = replace(house, path=on_disk.path)
        path = house.file_beside(document.folder / document.path.name)
        write_atomically(path, house.text.encode())
        if path != house.path:
            document.edit("Use house rules", replace(document.campaign, rules=path.name))
        document.reload_rules()
        self._window.status.say(f"Saved {path.name} beside the map.")

    def _map_has_a_file(self) -> bool:
        if self._document.path:
            return True
        headline, detail = "Save the map first?", "A house pack is kept in the same folder as its map."
        choice = dialogs.ask(self, headline, detail, ("Save the map…", "Cancel"))
        return choice != "Cancel" and self._files.save()

    def _may_leave(self) -> bool:
        self.page.settle()
        if self._unsaved:
            choices = ("Save", "Don't save", "Cancel")
            answer = dialogs.ask(
                self, "Save your changes as a house pack?", "They will be lost otherwise.", choices
            )
            if answer == "Cancel" or (answer == "Save" and not self.save()):
                return False
        if self._tried is not self._saved:
            self._tried = self._saved
            self._document.reload_rules()
        return True

    def _choose_pack(self) -> None:
        name = self.pack.currentData()
        if name != self._document.campaign.rules:
            if not self._may_leave():
                self._list_packs()
                return
            choose_pack(self._window, name)
            self._start_over(self.contents.current)

    def _start_over(self, rule_id: str | None) -> None:
        document = self._document
        try:
            self._saved = HouseRules.of(document.campaign.rules, document.folder)
            self._trouble = ""
        except InputError as error:
            self._saved, self._trouble = None, f"The standard rules apply until the pack is mended. {error}"
        self._tried = self._saved
        self._list_packs()
        self.contents.show_rules(self._rules)
        self.contents.choose(rule_id or _FIRST_RULE)
        self._turn_to(self.contents.current or _FIRST_RULE)
        self._show_effects()

    @property
    def _rules(self) -> Rulebook:
        return self._tried.rules if self._tried else self._document.rules

    def _list_packs(self) -> None:
        current = self._document.campaign.rules
        offered = packs_on_offer(current, self._document.folder)
        self._about.setText(self._rules.packs[-1].about if current and self._saved else "")
        self.pack.clear()
        for caption, name in offered.items():
            self.pack.addItem(caption, name)
        self.pack.setCurrentIndex(list(offered.values()).index(current or None))

    def _turn_to(self, rule_id: str) -> None:
        if self.page.rule_id in self._rules.rules:
            self.page.settle()
        self.page.show_rule(self._rules, rule_id, self._tried)
        for earlier, later in pairwise(
            [
                self.pack,
                self.contents.search,
                self.contents.tree,
                *self.page.controls,
                self._save,
                self._close,
            ]
        ):
            self.setTabOrder(earlier, later)

    def _try(self, figure: RuleFigure, text: str) -> None:
        assert self._tried
        tried = self._tried.with_figure(figure, text)
        self._document.try_rules(tried.rules)
        self._tried = tried
        self.contents.show_rules(tried.rules)
        self.page.reword(tried.rules)
        self._show_effects()

    def _show_effects(self) -> None:
        saved = self._saved.rules if self._saved else self._rules
        self.effects.compare(
            self._document.committed, self._document.campaign.season, self._party, saved, self._rules
        )
        self._save.setEnabled(bool(self._unsaved))
        if self.effects.problem:
            self._state.setText(self.effects.problem)
        elif self._unsaved:
            self._state.setText(f"{counted(self._unsaved, 'figure')} changed, and not saved yet.")
        else:
            self._state.setText(self._trouble or "Type over a figure to make it a house rule.")

    def _rule_of_selection(self) -> str | None:
        """Open at the rule for the selected crossing, if there is one."""
        for thing in self._document.selection:
            crossing = self._document.map.find(Crossing, thing.id) if isinstance(thing, Ref) else None
            if crossing and (rules := self._document.rules.rules_for(crossing)):
                return rules[0].id
        return None
