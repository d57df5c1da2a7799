"""More choices than the bar above the canvas has room for, laid out in a menu with a row to each group."""

import itertools
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QMenu, QToolButton, QWidget, QWidgetAction

from fordwright.ui.shell.appearance import plain_caption, plain_label, plain_tip
from fordwright.ui.tools.options import ToolOption

_COLUMNS = 8
_NARROWEST, _WIDEST = 76, 136
_ICON = QSize(34, 34)


def offer_grid(
    menu: QMenu, options: Sequence[ToolOption], current: Any, choose: Callable[[Any], object]
) -> None:
    def pick(value: Any) -> None:
        menu.close()
        choose(value)

    holder = QWidget()
    grid, row = QGridLayout(holder), 0
    grid.setSpacing(0)
    for group, members in itertools.groupby(options, lambda option: option.group):
        heading = plain_label(group)
        heading.setContentsMargins(0, 0, 8, 0)
        heading.setWordWrap(False)
        grid.addWidget(heading, row, 0)
        for index, option in enumerate(members):
            button = QToolButton(autoRaise=True)
            button.setCheckable(True)
            button.setChecked(option.value == current)
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            button.setIcon(option.icon)
            button.setIconSize(_ICON)
            button.setText(plain_caption(option.label))
            button.setToolTip(plain_tip(option.tip))
            button.setMinimumWidth(_NARROWEST)
            button.setMaximumWidth(_WIDEST)
            button.clicked.connect(partial(pick, option.value))
            grid.addWidget(
                button, row + index // _COLUMNS, 1 + index % _COLUMNS, Qt.AlignmentFlag.AlignCenter
            )
        row = grid.rowCount()
    action = QWidgetAction(menu)
    action.setDefaultWidget(holder)
    menu.addAction(action)
