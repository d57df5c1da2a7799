"""The export dialog's choices about a crossing."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox, QWidget

from fordwright.generate.crossing.frame import MOST_SQUARES, USUAL_SQUARES
from fordwright.model.features import Crossing
from fordwright.model.map import Map
from fordwright.network.titles import heading_of
from fordwright.render.exports.crossings.choice import has_board
from fordwright.render.exports.crossings.writers import USUAL_SQUARE_PX
from fordwright.render.exports.options import CrossingRequest
from fordwright.rules.rulebook import Rulebook
from fordwright.ui.exports.kinds import CROSSING_KINDS, KINDS, ExportKind
from fordwright.ui.widgets.basic import TextLabel, holding, row


class CrossingFields(QObject):
    changed = Signal()

    def __init__(self, map: Map, rules: Rulebook, parent: QObject) -> None:
        super().__init__(parent)
        self._map, self._rules = map, rules
        self.what = QComboBox(maxVisibleItems=20, minimumContentsLength=12)
        self.what.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.what.addItems(["The map", *["Every crossing"] * bool(map.crossings)])
        for title, crossing_id in sorted((heading_of(map, it), it.id) for it in map.crossings):
            self.what.addItem(title, crossing_id)
        self.columns, self.rows = (
            QSpinBox(minimum=1, maximum=MOST_SQUARES, value=it) for it in USUAL_SQUARES
        )
        self.fitted = QCheckBox("&Fit")
        self.fitted.setToolTip("30 × 20, or as many as the crossing needs")
        self.squares = holding(row(self.fitted, self.columns, TextLabel("×"), self.rows, None, spacing=6))
        self.square_px = QSpinBox(
            minimum=1, maximum=1000, singleStep=10, suffix=" pixels", value=USUAL_SQUARE_PX
        )
        self.square_px.setToolTip("Foundry starts at 100. Roll20 uses 70, and suggests 140.")
        self.grid, self.roofs = (
            QCheckBox("Gri&d"),
            QCheckBox("R&oofs and treetops"),
        )
        self.aligned = QCheckBox("Lay the &way from left to right")
        self.aligned.setToolTip("Otherwise north is up")
        self.captioned = QCheckBox("&Name and measurements")
        for box in (self.fitted, self.grid, self.roofs, self.aligned, self.captioned):
            box.setChecked(True)
            box.toggled.connect(self.changed)
        for spin in (self.columns, self.rows, self.square_px):
            spin.valueChanged.connect(self.changed)

    @property
    def labelled(self) -> list[tuple[str, QWidget]]:
        boxes = (self.grid, self.roofs, self.aligned, self.captioned)
        return [("Squares", self.squares), ("One square", self.square_px), *(("", box) for box in boxes)]

    @property
    def kinds(self) -> tuple[ExportKind, ...]:
        """The kinds of export that suit what is chosen."""
        if not self.what.currentIndex():
            return KINDS
        chosen = self._map.find(Crossing, self.what.currentData() or "")
        board = any(has_board(self._rules, it) for it in ([chosen] if chosen else self._map.crossings))
        return tuple(kind for kind in CROSSING_KINDS if board or kind.view != "board")

    def follow(self, kind: ExportKind) -> dict[QWidget, bool]:
        """Returns which fields to show."""
        plan, turnable = kind.view in ("plan", "board", "sheet"), kind.view in ("plan", "sheet")
        self.columns.setEnabled(not self.fitted.isChecked())
        self.rows.setEnabled(not self.fitted.isChecked())
        return {
            self.squares: turnable,
            self.square_px: plan and kind.suffix != ".pdf",
            self.grid: plan and kind.family != "tabletop",
            self.roofs: turnable,
            self.aligned: turnable,
            self.captioned: kind.view == "elevation" or (plan and kind.family == "image"),
        }

    def request(self, kind: ExportKind) -> CrossingRequest | None:
        if kind.view is None:
            return None
        return CrossingRequest(
            id=self.what.currentData(),
            view=kind.view,
            squares=None if self.fitted.isChecked() else (self.columns.value(), self.rows.value()),
            square_px=self.square_px.value() if kind.view == "plan" else None,
            aligned=self.aligned.isChecked(),
            roofs=self.roofs.isChecked(),
        )

    def carry_on_from(self, last: "CrossingFields") -> None:
        for name in ("fitted", "grid", "roofs", "aligned", "captioned"):
            getattr(self, name).setChecked(getattr(last, name).isChecked())
        for name in ("columns", "rows", "square_px"):
            getattr(self, name).setValue(getattr(last, name).value())
