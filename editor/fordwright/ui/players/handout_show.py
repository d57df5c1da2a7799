"""Sends a thing's description and picture to the players' screen."""

from PySide6.QtCore import QObject

from fordwright.core.errors import InputError
from fordwright.formats.key_warnings import picture_problem
from fordwright.model.key import Keyed
from fordwright.render.pictures import ImageFile
from fordwright.ui.canvas.key_picks import picked_entry
from fordwright.ui.players.presenter import Presenter
from fordwright.ui.players.screen import ScreenSheet
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.window import Window


class HandoutShow(QObject):
    def __init__(self, window: Window, presenter: Presenter) -> None:
        super().__init__(window)
        self._window, self._document, self._presenter = window, window.document, presenter
        self._sheet: ScreenSheet | None = None
        self._shown: Keyed | None = None
        window.document.replaced.connect(self._stop)
        presenter.screen.closed.connect(self._stop)

    @property
    def is_showing(self) -> bool:
        return self._sheet is not None and self._presenter.screen.sheet is self._sheet

    def toggle(self) -> None:
        """Show what is selected, or what is where the party stands. Once more gives them the map back."""
        self._window.finish_typing()
        keyed = self._subject()
        has_news = keyed and keyed != self._shown and (keyed.description.strip() or keyed.picture)
        if self.is_showing and not has_news:
            self._stop()
        elif keyed is None:
            self._window.status.refuse(
                "Select something that has a description or a picture, in the Key tab."
            )
        else:
            try:
                self._show(keyed)
            except InputError as error:
                self._window.status.refuse(str(error))

    def _subject(self) -> Keyed | None:
        from fordwright.play.views.handouts import described_at_party

        window, document = self._window, self._document
        # In Play the selection may be long forgotten, unless the Key tab shows it.
        in_mind = window.mode is Mode.PREPARE or window.panels.current_id == "key"
        picked = picked_entry(document) if in_mind else None
        return picked or described_at_party(document.campaign, document.committed)

    def _show(self, keyed: Keyed) -> None:
        from fordwright.play.views.handouts import handout_of
        from fordwright.ui.players.handout_sheet import HandoutSheet  # Kept out of start-up.

        document, status = self._document, self._window.status
        handout = handout_of(document.campaign, document.rules, keyed)
        picture = ImageFile.find(handout.picture, document.folder) if handout.picture else None
        if picture is None and not handout.description.strip():
            raise InputError(picture_problem(keyed))
        if not self._presenter.is_open:
            self._presenter.toggle()
        self._sheet, self._shown = HandoutSheet(handout, picture), keyed
        self._presenter.screen.show_sheet(self._sheet)
        if handout.picture and picture is None:
            status.refuse(picture_problem(keyed))
        else:
            status.say(f"Players see {keyed.title}. The same key gives them the map back.")

    def _stop(self) -> None:
        if self.is_showing:
            self._presenter.screen.show_sheet(None)
        self._sheet = self._shown = None
