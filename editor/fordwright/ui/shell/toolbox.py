"""The strip of tools, and the bar that holds the options of the one in hand."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QSizePolicy, QToolBar, QVBoxLayout, QWidget

from fordwright.ui.canvas.canvas import Canvas
from fordwright.ui.canvas.tool import Tool
from fordwright.ui.shell.actions import Action, ActionTable
from fordwright.ui.shell.mode import Mode

_OPTIONS_HEIGHT = 40
_BUTTON_SIZE = QSize(54, 45)


class Toolbox:
    def __init__(self, canvas: Canvas, actions: ActionTable) -> None:
        self._canvas = canvas
        self._actions = actions
        self._mode = Mode.PREPARE
        self._tools: list[Tool] = []
        self._options: dict[str, QWidget | None] = {}
        self.strip = QToolBar("Tools", movable=False, iconSize=QSize(22, 22))
        self.strip.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        # No style sheet, which would stop the strip from following the palette.
        self._caption_font = QFont()
        self._caption_font.setPixelSize(10)
        self.options_bar = QWidget()
        # A fixed height and a free width, so that changing tools never moves the map under the pointer.
        self.options_bar.setFixedHeight(_OPTIONS_HEIGHT)
        self.options_bar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._options_column = QVBoxLayout(self.options_bar)
        self._options_column.setContentsMargins(8, 0, 8, 0)

    def __getitem__(self, tool_id: str) -> Tool:
        return next(tool for tool in self._tools if tool.id == tool_id)

    def add(self, tool: Tool) -> None:
        item = self._actions.add(
            Action(
                f"tool.{tool.id}",
                tool.title,
                lambda: self.choose(tool.id),
                "Tools",
                group=tool.order // 10,
                shortcut=tool.shortcut,
                icon=tool.icon,
                modes=tool.modes,
                checked=lambda: self._canvas.tool is tool,
            )
        )
        item.setVisible(self._mode in tool.modes)
        self._tools.append(tool)
        self._tools.sort(key=lambda each: each.order)
        if tool.on_strip:
            later = [each for each in self._tools if each.on_strip and each.order > tool.order]
            if later:
                self.strip.insertAction(self._actions[f"tool.{later[0].id}"], item)
            else:
                self.strip.addAction(item)
            button = self.strip.widgetForAction(item)
            button.setFont(self._caption_font)
            button.setFixedSize(_BUTTON_SIZE)

    def choose(self, tool_id: str) -> None:
        tool = self[tool_id]
        if tool_id not in self._options:
            self._options[tool_id] = made = tool.options()
            if made:
                self._options_column.addWidget(made)
        for owner, options in self._options.items():
            if options:
                options.setVisible(owner == tool_id)
        self._canvas.set_tool(tool)
        self._actions.refresh()

    def choose_first(self) -> None:
        if first := next((tool for tool in self._tools if self._mode in tool.modes), None):
            self.choose(first.id)

    def set_mode(self, mode: Mode) -> None:
        self._mode = mode
        for tool in self._tools:
            self._actions[f"tool.{tool.id}"].setVisible(mode in tool.modes)
        self.choose_first()
