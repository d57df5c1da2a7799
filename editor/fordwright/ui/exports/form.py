"""The export dialog's choices."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLocale, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QRadioButton,
    QSpinBox,
    QWidget,
)

from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.map import Map
from fordwright.network.lookup import find_position
from fordwright.render.exports.options import (
    ExportedView,
    ExportOptions,
    RouteRequest,
    area_named,
    for_tabletop,
    nearest_hex,
)
from fordwright.render.map.layers import Layer
from fordwright.render.png import usual_scale
from fordwright.render.theme import theme_names
from fordwright.rules.rulebook import Rulebook
from fordwright.serialization.scalars import parse_number
from fordwright.ui.exports.crossing_fields import CrossingFields
from fordwright.ui.exports.kinds import ExportKind
from fordwright.ui.widgets.basic import TextLabel, holding, row
from fordwright.ui.widgets.quantity_box import QuantityBox


class ExportForm(QWidget):
    changed = Signal()

    def __init__(
        self,
        campaign: Campaign,
        map: Map,
        rules: Rulebook,
        route: RouteRequest | None,
        hidden: frozenset[Layer],
    ) -> None:
        super().__init__()
        self._has_tokens = bool(campaign.parties or campaign.game)
        self._has_levels = len(campaign.levels) > 1
        self._map, self._route, self._hidden = map, route, hidden
        self.crossing = CrossingFields(map, rules, self)
        self._kinds = self.crossing.kinds
        self._recent: list[ExportKind] = []
        """The kinds that have been chosen, latest first."""
        self._make_fields()
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setVerticalSpacing(10)
        self._about = TextLabel(colour="muted")
        self._about.setFixedHeight(2 * self._about.fontMetrics().lineSpacing() + 2)
        self._about.setAlignment(Qt.AlignmentFlag.AlignTop)
        unit = "hex" if map.grid else "unit"
        for label, field in (
            ("Export", self.crossing.what),
            ("As", self.kinds),
            ("", self._about),
            ("For", holding(row(self.for_gm, self.for_players, None, spacing=14))),
            ("", self.all_levels),
            ("Area", self.area),
            (f"One {unit}", self.hex_px),
            (f"One {unit}", self.poster_mm),
            ("Image", self.scene_image),
            ("Paper", self.paper),
            ("Theme", self.theme),
            *self.crossing.labelled,
            ("", self.with_route),
            ("", self.furnished),
            ("", self.numbered),
            ("", self.with_tokens),
        ):
            self._form.addRow(label, field)
        for combo in (self.kinds, self.scene_image, self.paper, self.theme):
            combo.currentIndexChanged.connect(self._follow)
        for box in (self.for_players, self.with_route, self.furnished, self.numbered, self.with_tokens):
            box.toggled.connect(self._follow)
        for signal in (self.hex_px.valueChanged, self.poster_mm.valueChanged, self.area.textChanged):
            signal.connect(self._follow)
        self.all_levels.toggled.connect(self._follow)
        self.crossing.changed.connect(self._follow)
        self.crossing.what.currentIndexChanged.connect(self._list_kinds)
        self._follow()

    def _make_fields(self) -> None:
        self.kinds = QComboBox(maxVisibleItems=20)
        self.kinds.addItems([kind.title for kind in self._kinds])
        self.for_gm, self.for_players = QRadioButton("The &GM"), QRadioButton("The &players")
        self.for_gm.setChecked(True)
        self.all_levels = QCheckBox("All &levels, or all that the players know")
        self.all_levels.setChecked(True)
        self.area = QLineEdit(placeholderText="Whole map, or drag on the preview", clearButtonEnabled=True)
        self.area.setToolTip("Two opposite corners, such as 0101:0806. Each is a hex, a place or x,y.")
        self.hex_px = QSpinBox(minimum=1, maximum=2000, singleStep=10, suffix=" pixels")
        self.hex_px.setValue(round(usual_scale(self._map.bounds())))
        self.poster_mm = QuantityBox(partial(parse_number, unit="mm"))
        self.poster_mm.setDecimals(1)
        self.poster_mm.setRange(1, 1000)
        self.poster_mm.setValue(25.4)
        self.poster_mm.setSuffix(" mm")
        self.scene_image = QComboBox()
        self.scene_image.addItem("WebP: small, to upload", "webp")
        self.scene_image.addItem("PNG: large, but lossless", "png")
        self.with_tokens = QCheckBox("Party to&kens and trails")
        self.paper = QComboBox()
        self.paper.addItems(["A4", "Letter"])
        self.paper.setCurrentIndex(
            QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
        )
        self.theme = QComboBox()
        self.theme.addItem("The map's own", None)
        for name in theme_names():
            self.theme.addItem(name.capitalize(), name)
        self.with_route = QCheckBox("Draw the &route" if self._route else "Draw the route (none is planned)")
        self.with_route.setEnabled(self._route is not None)
        self.furnished = QCheckBox("&Title, legend, scale and compass")
        self.furnished.setChecked(True)
        self.numbered = QCheckBox("Hex &numbers")
        self.numbered.setChecked(Layer.NUMBERS not in self._hidden)

    @property
    def kind(self) -> ExportKind:
        return self._kinds[self.kinds.currentIndex()]

    def choose_crossing(self, crossing_id: str, view: ExportedView) -> None:
        """Choose a crossing and a view. The kind of file stays as it was, if this view has it."""
        self.crossing.what.setCurrentIndex(max(0, self.crossing.what.findData(crossing_id)))
        if self.kind.view != view:
            self.kinds.setCurrentIndex(next((n for n, it in enumerate(self._kinds) if it.view == view), 0))

    def _list_kinds(self) -> None:
        self._kinds = self.crossing.kinds
        with QSignalBlocker(self.kinds):
            self.kinds.clear()
            self.kinds.addItems([kind.title for kind in self._kinds])
            self.kinds.setCurrentIndex(
                next((self._kinds.index(it) for it in self._recent if it in self._kinds), 0)
            )
        self._follow()

    def options(self) -> ExportOptions:
        """Read the chosen options. Raises InputError if the area can't be read."""
        request = self.crossing.request(self.kind)
        family, area = self.kind.family, "" if request else self.area.text().strip()
        all_levels = family == "gazetteer" and self._has_levels and self.all_levels.isChecked()
        find = partial(find_position, self._map)
        options = ExportOptions(
            level=self._map.id,
            players=self.for_players.isChecked(),
            area=area_named(self._map, area, find) if area and not all_levels else None,
            route=self._route if self.with_route.isChecked() else None,
            theme=self.theme.currentData(),
            hidden=self._hidden - {Layer.NUMBERS}
            if self.numbered.isChecked()
            else self._hidden | {Layer.NUMBERS},
            bare=not self.furnished.isChecked(),
            hex_px=self.hex_px.value() if family in ("image", "tabletop") else None,
            paper="letter" if self.paper.currentIndex() else "a4",
            poster_mm=self.poster_mm.value() if family == "poster" else None,
            gazetteer=family == "gazetteer",
            all_levels=all_levels,
            scene_image=self.scene_image.currentData(),
            scene_tokens=self.with_tokens.isChecked(),
        )
        if request:
            hidden = frozenset(() if self.crossing.grid.isChecked() else (Layer.GRID,))
            options = replace(
                options, crossing=request, hidden=hidden, bare=not self.crossing.captioned.isChecked()
            )
        if family != "tabletop":
            return options
        # Here the tick box decides, whatever the View menu hides.
        return for_tabletop(replace(options, hidden=options.hidden - {Layer.PARTIES}))

    def carry_on_from(self, last: "ExportForm") -> None:
        """Keep the choices that don't depend on the map."""
        self._recent = last._recent
        self._list_kinds()
        self.crossing.carry_on_from(last.crossing)
        for name in ("scene_image", "paper", "theme"):
            getattr(self, name).setCurrentIndex(getattr(last, name).currentIndex())
        self.for_players.setChecked(last.for_players.isChecked())
        self.furnished.setChecked(last.furnished.isChecked())
        self.with_tokens.setChecked(last.with_tokens.isChecked())
        self.poster_mm.setValue(last.poster_mm.value())

    def set_area(self, first: Point, second: Point) -> None:
        grid, number = self._map.grid, self._map.style.hex_number
        corners = (
            number(nearest_hex(grid, at)) if grid else f"{at.x:.1f},{at.y:.1f}" for at in (first, second)
        )
        self.area.setText(":".join(corners))

    def _follow(self) -> None:
        kind = self.kind
        self._recent = [kind, *(other for other in self._recent if other != kind)]
        of_map = kind.view is None
        drawn = of_map and kind.family != "graph"
        self._about.say(kind.about)
        has_chapters = kind.family == "gazetteer" and self._has_levels
        shown: dict[QWidget, bool] = {
            **self.crossing.follow(kind),
            self.all_levels: has_chapters,
            self.area: of_map and not (has_chapters and self.all_levels.isChecked()),
            self.hex_px: of_map and kind.family in ("image", "tabletop"),
            self.poster_mm: of_map and kind.family == "poster",
            self.scene_image: kind.family == "tabletop",
            self.with_tokens: of_map and kind.family == "tabletop" and self._has_tokens,
            self.paper: kind.suffix == ".pdf",
            self.theme: kind.family != "graph",
            self.with_route: drawn,
            self.furnished: drawn and kind.family != "tabletop",
            self.numbered: drawn and self._map.grid is not None,
        }
        for field, visible in shown.items():
            self._form.setRowVisible(field, visible)
        self.changed.emit()
