"""The tick that keeps a route to the ways, and the list of the next-best routes by road."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from fordwright.core.coins import Coins
from fordwright.geometry.points import ON_LINE
from fordwright.model.map import Map
from fordwright.model.point_crawl import distance_text
from fordwright.network.graph.routes import Route
from fordwright.network.lookup import describe_position
from fordwright.play.views.number_formats import duration, percent
from fordwright.play.wording import money
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.appearance import plain_tip
from fordwright.ui.widgets.basic import TextLabel, column, row

_COLUMN_GAP = 12


class RoadChoices(QWidget):
    def __init__(self, planner: Planner) -> None:
        super().__init__()
        self._planner = planner
        self._listed: Sequence[Route] = ()
        self.ways_only = _tick("Ways only", "Keep to roads and tracks, and out of open country")
        self.ways_only.clicked.connect(planner.keep_to_ways)
        self.next_best = _tick(
            "Next best by road", "List the three fastest routes by road that really differ"
        )
        self.next_best.clicked.connect(planner.offer_alternatives)
        self.table = QTreeWidget(columnCount=3)
        self.table.setRootIsDecorated(False)
        self.table.setHeaderHidden(True)
        self.table.setAccessibleName("Routes by road")
        self.table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.table.header().setStretchLastSection(False)
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.table.setItemDelegate(_Spaced(self.table))
        self.table.itemSelectionChanged.connect(self._choose)
        self._remark = TextLabel()
        self.setLayout(
            column(row(self.ways_only, self.next_best, None, spacing=12), self.table, self._remark)
        )

    def show_choices(self, map: Map, coins: Coins) -> None:
        planner, routes = self._planner, self._planner.alternatives
        self.ways_only.setVisible(map.grid is not None)
        self.ways_only.setChecked(planner.ways_only)
        self.next_best.setVisible(isinstance(planner.answer, dict))
        self.next_best.setChecked(planner.wants_alternatives)
        self.table.setVisible(bool(routes))
        remarks = {0: "No route keeps to the ways.", 1: "No other route by road is worth taking."}
        self._remark.say("" if routes is None else remarks.get(len(routes), ""), "muted")
        with QSignalBlocker(self.table):
            if routes and routes is not self._listed:
                self._listed = routes
                self.table.clear()
                self.table.addTopLevelItems(
                    [_item(planner.planned_on, coins, route, routes) for route in routes]
                )
                self.table.setFixedHeight(
                    len(routes) * self.table.sizeHintForRow(0) + 2 * self.table.frameWidth()
                )
            for number, route in enumerate(self._listed):
                if item := self.table.topLevelItem(number):
                    item.setSelected(route is planner.alternative)

    def _choose(self) -> None:
        for item in self.table.selectedItems():
            self._planner.choose_alternative(self._listed[self.table.indexOfTopLevelItem(item)])


class _Spaced(QStyledItemDelegate):
    """Leaves a gap before each column of figures."""

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return super().sizeHint(option, index) + QSize(_COLUMN_GAP, 0)


def _tick(text: str, tip: str) -> QCheckBox:
    box = QCheckBox(text)
    box.setToolTip(plain_tip(tip))
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return box


def _item(map: Map, coins: Coins, route: Route, routes: Sequence[Route]) -> QTreeWidgetItem:
    name = _name(map, route, routes)
    item = QTreeWidgetItem([name, duration(route.hours), f"{percent(route.p_clear)} clear"])
    toll = f"toll {money(route.toll, coins)}" if route.toll else "no toll"
    figures = (distance_text(map, route.distance), item.text(1), toll, item.text(2))
    tip = f"{name}: {', '.join(filter(None, figures))}."
    for number in range(3):
        item.setToolTip(number, plain_tip(tip))
    for number in (1, 2):
        item.setTextAlignment(number, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return item


def _name(map: Map, route: Route, routes: Sequence[Route]) -> str:
    """Name a route by the landmark that the fewest routes pass: a place, a crossing, or else a spot."""
    places = [map.locate(place.at) for place in map.places if place.name != ""]
    lines, ends = [set(one.points) for one in routes], (route.points[0], route.points[-1])
    spots = {(round(x, 2), round(y, 2)) for x, y in places}
    landmarks = [
        (sum(point in line for line in lines), describe_position(map, point))
        for point in dict.fromkeys(route.points)
        if (round(point.x, 2), round(point.y, 2)) in spots
        and min(math.dist(point, end) for end in ends) > ON_LINE
    ]
    landmarks += [
        (sum(passage.id in (other.id for other in one.passages) for one in routes), passage.title)
        for passage in route.passages
    ]
    shared, name = min(landmarks, key=lambda landmark: landmark[0], default=(len(routes), ""))
    if shared < len(routes):
        return f"By {name}"
    own = [point for point in route.points if sum(point in line for line in lines) == 1]
    return f"By {describe_position(map, own[len(own) // 2])}" if own and route is not routes[0] else "Direct"
