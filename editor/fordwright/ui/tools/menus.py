"""The menu that a right click opens."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from fordwright.ui.canvas.picks import picked_hexes, picked_refs, picked_sites
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.shell.document import Document
from fordwright.ui.shell.window import Window
from fordwright.ui.sites.panel import offer_kinds
from fordwright.ui.sites.setting import Surveyor
from fordwright.ui.widgets.basic import offer


def pop_up_menu(
    window: Window, surveyor: Surveyor, pointer: Pointer, extras: Mapping[str, Callable[[], object]]
) -> None:
    menu = QMenu(window)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for caption, run in extras.items():
        offer(menu, caption, run)
    if sites := picked_sites(window.document):
        offer(menu, "Roll it", partial(surveyor.roll, sites))
        offer_kinds(menu, window.document, surveyor)
    else:
        menu.addSeparator()
        menu.addActions([window.commands[f"edit.{name}"] for name in _commands_for(window.document)])
    menu.popup(window.canvas.mapToGlobal(pointer.screen.toPoint()))


def _commands_for(document: Document) -> tuple[str, ...]:
    if picked_refs(document):
        return "inspect", "cut", "copy", "paste", "delete"
    return ("inspect", "copy", "paste") if picked_hexes(document) else ("paste", "select-all")
