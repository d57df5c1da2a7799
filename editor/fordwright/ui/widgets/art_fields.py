"""Fields for a colour and for a picture file. Each can be typed, or chosen with its button."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QLineEdit

from fordwright.core.errors import InputError
from fordwright.core.words import quoted
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.appearance import icon
from fordwright.ui.widgets.fields import TextField
from fordwright.ui.widgets.pictures import choose_picture, name_of_picture, size_of_picture

_AT_THE_END = QLineEdit.ActionPosition.TrailingPosition


class ColourField(TextField):
    def __init__(self, placeholder: str) -> None:
        super().__init__(_read_colour, placeholder=placeholder)
        self.box.addAction(icon("palette"), _AT_THE_END).triggered.connect(self._pick)

    def _pick(self) -> None:
        picker = QColorDialog(QColor(self.box.text() or "white"), self)
        if dialogs.run(picker):
            self.edited.emit(picker.selectedColor().name())
        picker.deleteLater()


def _read_colour(text: str) -> str | None:
    typed = text.strip()
    colour = next((QColor(each) for each in (typed, f"#{typed}") if QColor.isValidColorName(each)), None)
    if typed and colour is None:
        raise InputError(f"{quoted(typed)} is not a colour.", "Write one such as #7a9a60 or olive.")
    return None if colour is None else colour.name()


class PictureField(TextField):
    def __init__(self, folder: Callable[[], Path | None], title: str, placeholder: str) -> None:
        """`folder` gives the map's, and `title` heads the file dialog."""
        super().__init__(self._read, placeholder=placeholder)
        self._folder, self._title = folder, title
        self.box.addAction(icon("folder-open-outline"), _AT_THE_END).triggered.connect(self._pick)

    def _read(self, text: str) -> str | None:
        # Windows puts quotes round a path that is copied from Explorer.
        if not (name := text.strip().strip('"')):
            return None
        path = Path(self._folder() or "", name)
        size_of_picture(path)
        return name_of_picture(path, self._folder())

    def _pick(self) -> None:
        if picture := choose_picture(self, self._title, self._folder()):
            self.edited.emit(picture.path)
