"""Every modal dialog goes through here, so that tests can answer it. Call these as `dialogs.ask(...)`."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QMessageBox, QWidget

from fordwright.reading.decoding import path_from, text_from
from fordwright.ui.shell.look import plain_caption


def run(dialog: QDialog) -> bool:
    """Show a dialog and wait. True if it was accepted."""
    for box in dialog.findChildren(QDialogButtonBox):
        for button in box.buttons():
            button.setIcon(QIcon())  # Qt's stock icons don't go with ours.
    return dialog.exec() == QDialog.DialogCode.Accepted


def error(parent: QWidget | None, headline: str, problem: Exception | str) -> None:
    _message(parent, QMessageBox.Icon.Warning, headline, str(problem)).exec()


def tell(parent: QWidget | None, headline: str, detail: str) -> None:
    _message(parent, QMessageBox.Icon.Information, headline, detail).exec()


def ask(parent: QWidget | None, headline: str, detail: str, choices: Sequence[str]) -> str:
    """Return the choice made. The first is the default, and Esc gives the last."""
    box = _message(parent, QMessageBox.Icon.Question, headline, detail)
    buttons = [box.addButton(plain_caption(choice), QMessageBox.ButtonRole.ActionRole) for choice in choices]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[-1])
    box.exec()
    pressed = (
        choice for choice, button in zip(choices, buttons, strict=True) if button is box.clickedButton()
    )
    return next(pressed, choices[-1])


def open_path(parent: QWidget | None, title: str, start: Path, filters: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, text_from(start), filters)
    return path_from(name) if name else None


def save_path(parent: QWidget | None, title: str, start: Path, filters: str) -> Path | None:
    """A name typed without a suffix gets that of `start`, before the check for an existing file."""
    dialog = QFileDialog(parent, title, text_from(start), filters)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(start.suffix)
    return path_from(dialog.selectedFiles()[0]) if dialog.exec() else None


def _message(parent: QWidget | None, symbol: QMessageBox.Icon, headline: str, detail: str) -> QMessageBox:
    # The detail goes in the main text, as the informative text ignores the format on some platforms.
    box = QMessageBox(symbol, "Fordwright", f"{headline}\n\n{detail}".strip(), parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return box
