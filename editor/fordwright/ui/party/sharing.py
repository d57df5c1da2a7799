"""Copying the chosen party, saving it to a file, and loading one."""

from collections.abc import Callable
from functools import partial

from fordwright.core.errors import InputError
from fordwright.formats.other_campaigns import save_party, with_parties_from, with_party_copied
from fordwright.model.campaign import Campaign
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.ui.files.files import Files
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.window import Window

_MENU = "File/Party"
_FILTERS = "Parties and maps (*.yaml *.yml *.fordwright)"


class PartySharing:
    def __init__(self, window: Window, files: Files, planner: Planner) -> None:
        self._window, self._document = window, window.document
        self._files = files
        self._planner = planner

    def actions(self) -> list[Action]:
        def action(name: str, text: str, work: Callable[[], None]) -> Action:
            possible = None if name == "load" else lambda: self._party is not None
            return Action(f"party.{name}", text, partial(self._run, work), _MENU, 20, enabled=possible)

        return [
            action("copy", "Copy this party", self._copy),
            action("save", "Save this party to a file…", self._save),
            action("load", "Load a party from a file…", self._load),
        ]

    @property
    def _party(self) -> Party | None:
        group, campaign = self._planner.group, self._document.campaign
        return campaign.find_party(group.party if group else self._planner.group_id)

    def _run(self, work: Callable[[], None]) -> None:
        self._window.finish_typing()
        try:
            work()
        except (InputError, OSError) as error:
            dialogs.error(self._window, "That could not be done.", error)

    def _copy(self) -> None:
        if party := self._party:
            self._take(f"Copy {party.title}", with_party_copied(self._document.campaign, party))

    def _save(self) -> None:
        if party := self._party:
            start = self._files.start_folder() / f"{Map().fresh_id(party.title)}.party.yaml"
            if path := dialogs.save_path(self._window, "Save the party", start, _FILTERS):
                if self._document.path and path.resolve() == self._document.path.resolve():
                    raise InputError(
                        "That is this campaign's own file.", "Give the party's file another name."
                    )
                save_party(path, self._document.campaign, party)
                self._window.status.say(f"Saved {party.title} as {path.name}.")

    def _load(self) -> None:
        if path := dialogs.open_path(self._window, "Load a party", self._files.start_folder(), _FILTERS):
            self._take("Load a party", with_parties_from(self._document.campaign, self._document.rules, path))

    def _take(self, label: str, campaign: Campaign) -> None:
        first_new = campaign.parties[len(self._document.campaign.parties)]
        self._document.edit(label, campaign)
        self._planner.choose_group(first_new.id)
        self._window.panels.bring_up("party")
