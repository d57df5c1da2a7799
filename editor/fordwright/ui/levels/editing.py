"""The Map > Levels menu: adding, bringing in, renaming, reordering, deleting and switching levels."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QComboBox, QFormLayout, QInputDialog, QWidget

from fordwright.core.errors import InputError
from fordwright.core.words import quoted
from fordwright.formats.other_campaigns import with_map_file
from fordwright.model.campaign import Campaign
from fordwright.model.edits.levels import level_title, with_level_added, with_level_moved, without_level
from fordwright.model.map import Map
from fordwright.play.views.fog import fog_for
from fordwright.render.theme import theme_names
from fordwright.ui.files.files import Files
from fordwright.ui.files.new_map import NewMapDialog
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.document import Document
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.referee import Referee

_MENU = "Map/Levels"


class NewLevelDialog(NewMapDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("New level")
        self.theme = QComboBox()
        self.theme.addItem("To suit the terrain", None)
        for name in theme_names():
            self.theme.addItem(name.capitalize(), name)
        form = self.layout()
        assert isinstance(form, QFormLayout)
        form.setRowVisible(self.game, False)  # The rules are the whole campaign's.
        form.insertRow(form.rowCount() - 1, "Theme", self.theme)
        self.setTabOrder(self.unit, self.theme)

    def new_map(self) -> Map:
        map = super().new_map()
        return replace(map, style=replace(map.style, theme=self.theme.currentData() or map.style.theme))


def position_of_level(document: Document) -> int:
    return [map.id for map in document.campaign.levels].index(document.level)


def move_level(document: Document, to: int) -> None:
    """Reorder the level that is in view, and keep it in view."""
    moved = with_level_moved(document.campaign, document.level, to)
    document.edit(f"Move {level_title(document.committed)}", moved, show=moved.levels[to].id)


class LevelEditor:
    def __init__(self, window: Window, files: Files, referee: Referee) -> None:
        self._window, self._document = window, window.document
        self._files = files
        self._referee = referee

    def actions(self) -> list[Action]:
        def edit(name: str, text: str, run: Callable[[], None], group: int, **more: object) -> Action:
            action = Action(f"level.{name}", text, partial(self._run, run), _MENU, group, modes=Mode.PREPARE)
            return replace(action, **more)  # type: ignore[arg-type]

        def switch(name: str, text: str, step: int, keys: str) -> Action:
            show, possible = partial(self._switch, step), partial(self._has, step)
            return Action(f"level.{name}", text, show, _MENU, 7, keys, enabled=possible)

        return [
            edit("new", "New level…", self._add, 5, icon="layers-plus"),
            edit("bring-in", "Add a map file as a level…", self._bring_in, 5),
            edit("rename", "Rename this level…", self._rename, 6),
            edit("earlier", "Move it earlier", partial(self._move, -1), 6, enabled=partial(self._has, -1)),
            edit("later", "Move it later", partial(self._move, 1), 6, enabled=partial(self._has, 1)),
            edit(
                "delete", "Delete this level…", self._delete, 6, enabled=lambda: self._has(1) or self._has(-1)
            ),
            switch("previous", "Previous level", -1, "Ctrl+PgUp"),
            switch("next", "Next level", 1, "Ctrl+PgDown"),
        ]

    def _run(self, work: Callable[[], None]) -> None:
        self._window.finish_typing()
        try:
            work()
        except InputError as error:
            dialogs.error(self._window, "The levels are as they were.", error)

    def _has(self, step: int) -> bool:
        return 0 <= position_of_level(self._document) + step < len(self._document.campaign.levels)

    def _switch(self, step: int) -> None:
        self._document.show_level(self._document.campaign.levels[position_of_level(self._document) + step].id)

    def _move(self, step: int) -> None:
        move_level(self._document, position_of_level(self._document) + step)

    def _add(self) -> None:
        dialog, campaign = NewLevelDialog(self._window), self._document.campaign
        if dialogs.run(dialog):
            map = dialog.new_map()
            titled = replace(map, title=map.title or f"Level {len(campaign.levels) + 1}")
            self._take("New level", with_level_added(campaign, titled))
        dialog.deleteLater()

    def _bring_in(self) -> None:
        window, document = self._window, self._document
        filters = "Fordwright maps (*.yaml *.yml *.fordwright);;All files (*)"
        if path := dialogs.open_path(window, "Add a map as a level", self._files.start_folder(), filters):
            folder = document.folder if document.path else None
            campaign, remarks = with_map_file(document.campaign, document.rules, path, folder)
            self._take(f"Add {path.name}", campaign)
            if remarks:
                window.notices.post("levels", " ".join(remarks))

    def _take(self, label: str, campaign: Campaign) -> None:
        """Adopt a campaign that has new levels, and put them under fog if any old level is."""
        old = self._document.campaign.levels
        for map in campaign.levels[len(old) :] if any(each.fog for each in old) else ():
            campaign = campaign.with_level(replace(map, fog=fog_for(map)))
        self._document.edit(label, campaign, show=campaign.levels[len(old)].id)
        self._window.status.say("To join it to another level, select a place and press Link to a place.")

    def _rename(self) -> None:
        dialog, map = QInputDialog(self._window), self._document.committed
        dialog.setWindowTitle("Rename level")
        dialog.setLabelText("Title")
        dialog.setTextValue(map.title)
        if dialogs.run(dialog):
            self._document.edit("Rename the level", replace(map, title=dialog.textValue().strip()))
        dialog.deleteLater()

    def _delete(self) -> None:
        document, title = self._document, level_title(self._document.committed)
        detail = "Its links go with it, and any party on it is taken off the map. Undo brings it all back."
        if self._referee.dice_are_done() and (
            dialogs.ask(self._window, f"Delete {quoted(title)}?", detail, ("Delete", "Cancel")) == "Delete"
        ):
            document.edit(f"Delete {title}", without_level(document.campaign, document.level))
