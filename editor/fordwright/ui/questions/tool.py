"""The tool that points at what a question is about."""

from typing import TYPE_CHECKING

from fordwright.ui.canvas.tool import Pointer, Tool
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.panels import OnDemand
from fordwright.ui.shell.window import Window

if TYPE_CHECKING:
    from fordwright.ui.questions.panel import AskPanel


class AskTool(Tool):
    id = "ask"
    title = "Ask"
    icon = "map-marker-question-outline"
    shortcut = "I"
    order = 70
    modes = Mode.BOTH

    def __init__(self, window: Window, panel: OnDemand["AskPanel"]) -> None:
        self._window, self._panel = window, panel

    def hint(self) -> str:
        return self._panel.content.page.hint

    def activate(self) -> None:
        self._window.panels.bring_up("ask")

    def press(self, pointer: Pointer) -> None:
        self._window.panels.bring_up("ask")
        if refusal := self._panel.content.page.pick(pointer):
            self._window.status.refuse(refusal)
