"""The row of buttons at the foot of a dialog, connected to its `accept` and `reject`."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPushButton


def ok_or_cancel(dialog: QDialog) -> QDialogButtonBox:
    standard = QDialogButtonBox.StandardButton
    return _connected(dialog, standard.Ok | standard.Cancel)


def action_or_cancel(dialog: QDialog, caption: str) -> tuple[QDialogButtonBox, QPushButton]:
    """Return a row whose accepting button has a caption of its own, and that button."""
    buttons = _connected(dialog, QDialogButtonBox.StandardButton.Cancel)
    return buttons, buttons.addButton(caption, QDialogButtonBox.ButtonRole.AcceptRole)


def _connected(dialog: QDialog, standard: QDialogButtonBox.StandardButton) -> QDialogButtonBox:
    buttons = QDialogButtonBox(standard)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons
