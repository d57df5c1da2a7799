"""One rule: its wording with its marks, and a box for each of its figures."""

import html
from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import (
    QCompleter,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from fordwright.core.errors import InputError
from fordwright.rules.packs.house import HouseRules, RuleFigure, figures
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.specs import MARKS
from fordwright.ui.shell.appearance import icon, is_dark, plain_caption, plain_label, tone
from fordwright.ui.widgets.outcome_marks import mark_html

_PAUSE_MS = 250


class FigureBox(QWidget):
    """Edits a figure, and applies it after a pause in typing. `apply` raises InputError to refuse it."""

    judged = Signal()

    def __init__(self, figure: RuleFigure, original: str, apply: Callable[[RuleFigure, str], None]) -> None:
        super().__init__()
        self.figure, self.problem = figure, ""
        self._original, self._apply = original, apply
        self.entry = QLineEdit(figure.text)
        self.entry.setAccessibleName(figure.label)
        self.entry.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 12)
        if figure.choices:
            completer = QCompleter(list(figure.choices), self)
            completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
            self.entry.setCompleter(completer)
        self.reset = QToolButton(autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.reset.setIcon(icon("undo-variant"))
        self.reset.setText(plain_caption(f"Back to {original}"))
        self.reset.setVisible(figure.text != original)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.entry)
        row.addWidget(self.reset)
        row.addStretch()
        self.entry.textChanged.connect(lambda: self._pause.start())
        self.entry.editingFinished.connect(self.settle)
        self._pause.timeout.connect(self._judge)
        self.reset.clicked.connect(self._go_back)

    def settle(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self._judge()

    def _judge(self) -> None:
        try:
            self._apply(self.figure, self.entry.text())
            self.problem = ""
        except InputError as error:
            self.problem = f"{self.figure.label}: {error.cause} {error.remedy}"
        self.entry.setStyleSheet(f"color: {tone('bad').name()}" if self.problem else "")
        self.reset.setVisible(self.entry.text() != self._original)
        self.judged.emit()

    def _go_back(self) -> None:
        self.entry.setText(self._original)
        self.entry.setFocus()
        self.settle()


class RulePage(QWidget):
    def __init__(self, apply: Callable[[RuleFigure, str], None]) -> None:
        super().__init__()
        self.boxes: list[FigureBox] = []
        self._apply = apply
        self.rule_id = ""
        self._wording = QLabel()
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._problem = plain_label(wrap=True)
        self._problem.setStyleSheet(f"color: {tone('bad').name()}")
        self._problem.hide()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._scroll, 1)
        column.addWidget(self._problem)

    @property
    def problem(self) -> str:
        return next((box.problem for box in self.boxes if box.problem), "")

    @property
    def controls(self) -> list[QWidget]:
        return [control for box in self.boxes for control in (box.entry, box.reset)]

    def settle(self) -> None:
        for box in self.boxes:
            box.settle()

    def show_rule(self, rules: Rulebook, rule_id: str, house: HouseRules | None) -> None:
        """Show a rule. Its figures can be edited only if `house` is given."""
        self.rule_id = rule_id
        self._wording = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self._wording.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.boxes = [
            FigureBox(it, house.original(it), self._apply) for it in figures(rules, rule_id) if house
        ]
        form = QFormLayout()
        form.setVerticalSpacing(4)
        for box in self.boxes:
            form.addRow(plain_label(box.figure.label), box)
            box.judged.connect(self._show_problem)
        sheet = QWidget(autoFillBackground=True)
        # In the dark, a box has no outline that shows against a sheet of its own colour.
        sheet.setBackgroundRole(QPalette.ColorRole.Window if is_dark() else QPalette.ColorRole.Base)
        column = QVBoxLayout(sheet)
        column.setContentsMargins(16, 12, 16, 12)
        column.addWidget(self._wording)
        column.addSpacing(8)
        column.addLayout(form)
        column.addStretch()
        self.reword(rules)
        if old := self._scroll.takeWidget():
            old.deleteLater()
        self._scroll.setWidget(sheet)
        self._show_problem()

    def reword(self, rules: Rulebook) -> None:
        rule = rules.rules[self.rule_id]
        parts = [(rule.mark, rule.text), ("R", rule.reading), ("H", rule.house)]
        credit = next((pack.credit for pack in rules.packs if pack.title == rule.pack), "")
        notes = [f"{mark}: {MARKS[mark]}" for mark in MARKS if any(it == mark and text for it, text in parts)]
        footnote = html.escape(" ".join([*notes, credit]))
        self._wording.setText(
            f"<h3>{html.escape(f'{rule.title} ({rule.id})')}</h3>"
            + "".join(f"<p>{mark_html(mark)} {html.escape(text)}</p>" for mark, text in parts if text)
            + f"<p style='color: {tone('muted').name()}'><small>{footnote}</small></p>"
        )

    def _show_problem(self) -> None:
        self._problem.setText(self.problem)
        self._problem.setVisible(bool(self.problem))
