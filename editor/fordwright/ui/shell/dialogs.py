"""Every modal dialog goes through here, so that tests can answer it. Call these as `dialogs.ask(...)`."""

import re
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QMessageBox, QWidget

from fordwright.ui.shell.appearance import plain_caption


def run(dialog: QDialog) -> bool:
    """Show a dialog and wait. True if it was accepted."""
    _drop_stock_icons(dialog)
    return dialog.exec() == QDialog.DialogCode.Accepted


def error(parent: QWidget | None, headline: str, problem: Exception | str) -> None:
    _choose(_message(parent, QMessageBox.Icon.Warning, headline, str(problem)), ["OK"])


def tell(parent: QWidget | None, headline: str, detail: str) -> None:
    _choose(_message(parent, QMessageBox.Icon.Information, headline, detail), ["OK"])


def ask(parent: QWidget | None, headline: str, detail: str, choices: Sequence[str]) -> str:
    """Return the choice made. The first is the default, and Esc gives the last."""
    return _choose(_message(parent, QMessageBox.Icon.Question, headline, detail), choices)


def open_path(parent: QWidget | None, title: str, start: Path, filters: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(start), filters)
    return Path(name) if name else None


def folder_path(parent: QWidget | None, title: str, start: Path) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(start))
    return Path(name) if name else None


def save_path(parent: QWidget | None, title: str, start: Path, filters: str) -> Path | None:
    """Ask where to save. A name that ends in none of the filters' suffixes gets that of the chosen filter."""
    first = next((one for one in filters.split(";;") if start.suffix in _suffixes(one)), "")
    name, chosen = QFileDialog.getSaveFileName(parent, title, str(start), filters, first)
    if not name:
        return None
    typed = Path(name)
    if typed.suffix.lower() in _suffixes(filters):
        return typed
    # Not Qt's default suffix, which takes "St. Brannock" to have one already.
    suffix = start.suffix if chosen == first else next(iter(_suffixes(chosen)), start.suffix)
    path = typed.with_name(typed.name + suffix)
    if not path.exists():
        return path
    answer = ask(parent, f"Replace “{path.name}”?", "It is there already.", ("Replace", "Cancel"))
    return path if answer == "Replace" else None


def _suffixes(filters: str) -> list[str]:
    return re.findall(r"\*(\.\w+)", filters)


def _drop_stock_icons(dialog: QDialog) -> None:
    dialog.sizeHint()  # An input dialog makes its buttons only when it is laid out.
    for box in dialog.findChildren(QDialogButtonBox):
        for button in box.buttons():
            button.setIcon(QIcon())


def _choose(box: QMessageBox, choices: Sequence[str]) -> str:
    initials = [choice[0].lower() for choice in choices]
    buttons = {
        box.addButton(
            "&" * (initials.index(choice[0].lower()) == index) + plain_caption(choice),
            QMessageBox.ButtonRole.ActionRole,
        ): choice
        for index, choice in enumerate(choices)
    }
    first, *_ = buttons
    *_, last = buttons
    box.setDefaultButton(first)
    box.setEscapeButton(last)
    box.exec()
    box.deleteLater()
    return next((choice for button, choice in buttons.items() if button is box.clickedButton()), choices[-1])


def _message(parent: QWidget | None, symbol: QMessageBox.Icon, headline: str, detail: str) -> QMessageBox:
    # The detail goes in the main text, as the informative text ignores the format on some platforms.
    box = QMessageBox(symbol, "Fordwright", f"{headline}\n\n{detail}".strip(), parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return box
