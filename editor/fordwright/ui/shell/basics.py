"""The actions that belong to no feature: undo, zoom, and the switch between Prepare and Play."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.appearance import plain_caption
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.window import Window


def install(window: Window) -> None:
    _add_undo(window)
    _add_zoom(window)
    _add_mode_switch(window)


def _add_undo(window: Window) -> None:
    document, canvas = window.document, window.canvas

    def undo() -> None:
        if not (canvas.tool.undo() or (document.previewing and canvas.tool.cancel())):
            label = document.undo_label
            document.undo()
            window.status.say(f"Undone: {label}" if label else "Nothing to undo.")
        canvas.after_tool()

    def redo() -> None:
        canvas.tool.cancel()
        label = document.redo_label
        document.redo()
        window.status.say(f"Redone: {label}")

    # Undo stays enabled, as a tool may have a point to take back when the map has nothing.
    undo_item = window.commands.add(
        Action("undo", "Undo", undo, "Edit", 0, QKeySequence.StandardKey.Undo, "undo")
    )
    redo_item = window.commands.add(
        Action(
            "redo",
            "Redo",
            redo,
            "Edit",
            0,
            ("Ctrl+Shift+Z", "Ctrl+Y"),
            "redo",
            enabled=lambda: document.redo_label is not None,
        )
    )

    def name_the_steps() -> None:
        for item, verb, label in (
            (undo_item, "Undo", document.undo_label),
            (redo_item, "Redo", document.redo_label),
        ):
            item.setText(f"{verb}: {plain_caption(label)}" if label else verb)

    document.settled.connect(name_the_steps)
    window.top_bar.addActions([undo_item, redo_item])
    window.top_bar.addSeparator()


def _add_zoom(window: Window) -> None:
    canvas = window.canvas
    for action in (
        Action("zoom.out", "Zoom out", lambda: canvas.zoom(-2), "View", 0, "Ctrl+-", "magnify-minus-outline"),
        Action(
            "zoom.in",
            "Zoom in",
            lambda: canvas.zoom(2),
            "View",
            0,
            ("Ctrl++", "Ctrl+="),
            "magnify-plus-outline",
        ),
        Action("zoom.fit", "Whole map", canvas.fit, "View", 0, "Ctrl+0", "fit-to-screen-outline"),
    ):
        window.top_bar.addAction(window.commands.add(action))
    window.top_bar.addSeparator()


def _add_mode_switch(window: Window) -> None:
    gap = QWidget()
    gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    window.top_bar.addWidget(gap)
    _add_mode_button(window, Mode.PREPARE, "F5", "pencil-ruler")
    _add_mode_button(window, Mode.PLAY, "F6", "dice-d20-outline")


def _add_mode_button(window: Window, mode: Mode, shortcut: str, icon: str) -> None:
    name = str(mode.name).lower()
    action = Action(
        f"mode.{name}",
        name.capitalize(),
        lambda: window.set_mode(mode),
        "Play",
        0,
        shortcut,
        icon,
        checked=lambda: window.mode is mode,
    )
    button = QToolButton(autoRaise=True)
    button.setDefaultAction(window.commands.add(action))
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    window.top_bar.addWidget(button)
