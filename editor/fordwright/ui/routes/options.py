"""The fastest, shortest, safest and cheapest routes, side by side."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from fordwright.core.coins import Coins
from fordwright.core.words import counted
from fordwright.model.map import Map
from fordwright.model.point_crawl import distance_text
from fordwright.network.graph.routes import OBJECTIVES, Objective, Route
from fordwright.play.travel.forecast import Forecast
from fordwright.play.views.number_formats import duration, exact, percent
from fordwright.play.wording import money
from fordwright.render.map.routes import ROUTE_COLOURS
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.appearance import plain_tip, tone
from fordwright.ui.widgets.basic import row

_PADDING = 5
_STRIPE = 4
_CLOSE_SET = 0.85


class _Option(QAbstractButton):
    def __init__(self, objective: Objective) -> None:
        super().__init__()
        self._colour = QColor(ROUTE_COLOURS[objective])
        self._repeats = False
        self.figures: tuple[str, ...] = ()
        self.setText(objective.capitalize())
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_route(
        self,
        route: Route,
        map: Map,
        coins: Coins,
        same_as: Objective | None,
        ahead: Forecast | None,
        more: Collection[str],
    ) -> None:
        """Show a route's figures. `more` names those of the forecast to show."""
        self._repeats = same_as is not None
        figures = (
            distance_text(map, route.distance),
            duration(route.hours),
            f"toll {money(route.toll, coins)}" if route.toll else "no toll",
            f"{percent(route.p_clear)} clear",
        )
        self.figures = tuple(filter(None, figures))
        further = _further(ahead)
        self.figures += tuple(further.get(name, "") for name in more)
        lines = [
            ", ".join((*filter(None, figures[:-1]), counted(len(route.passages), "crossing"))) + ".",
            f"The chance that all get through unharmed is {exact(route.p_clear)}.",
            *(
                [f"The chance of meeting nothing is {exact(ahead.p_quiet)}."]
                if ahead and "quiet" in more
                else []
            ),
            *([f"They arrive on day {ahead.arrives.day}, at {ahead.arrives.clock}."] if ahead else []),
            *([f"This is the same as the {same_as} route."] if same_as else []),
        ]
        self.setToolTip(plain_tip("\n".join(lines)))
        self.setAccessibleDescription(" ".join(lines))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(80, self._line_height() * (1 + max(len(self.figures), 4)) + 2 * _PADDING + _STRIPE)

    def _line_height(self) -> int:
        """Return the height of a line, which is less when there are many figures, to leave room for cards."""
        return round(self.fontMetrics().height() * (1 if len(self.figures) <= 5 else _CLOSE_SET))

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_frame(painter, frame)
            quiet = self._repeats and not self.isChecked()
            painter.setPen(tone("muted") if quiet else self.palette().text().color())
            height = self._line_height()
            line = QRectF(frame.left() + 3, _PADDING, frame.width() - 6, height)
            self._write(painter, line, self.text(), bold=True)
            for index, figure in enumerate(self.figures, 1):
                self._write(painter, line.translated(0, index * height + _STRIPE), figure, bold=False)

    def _paint_frame(self, painter: QPainter, frame: QRectF) -> None:
        pen = QPen(self._colour, 2) if self.isChecked() else QPen(tone("line"))
        if self.hasFocus():
            pen.setStyle(Qt.PenStyle.DashLine)
        painter.setPen(pen)
        painter.setBrush(tone("card") if self.isChecked() else self.palette().window())
        painter.drawRoundedRect(frame, 6, 6)
        middle, under_title = frame.center().x(), _PADDING + self._line_height()
        painter.fillRect(QRectF(middle - 16, under_title, 32, _STRIPE - 1), self._colour)

    def _write(self, painter: QPainter, box: QRectF, text: str, *, bold: bool) -> None:
        """Write text in a box, in smaller type if it would not fit."""
        font = QFont(self.font())
        font.setBold(bold)
        font.setPointSizeF(
            font.pointSizeF()
            * min(
                box.height() / self.fontMetrics().height(),
                box.width() / max(QFontMetricsF(font).horizontalAdvance(text), 1),
            )
        )
        painter.setFont(font)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def _further(ahead: Forecast | None) -> dict[str, str]:
    if ahead is None:
        return {}
    return {
        "days": counted(ahead.days, "day"),
        "rations": f"{ahead.rations:g} rations",
        "quiet": f"{percent(ahead.p_quiet)} quiet",
    }


class RouteChoices(QWidget):
    def __init__(self, planner: Planner) -> None:
        super().__init__()
        self._planner = planner
        self._options = {objective: _Option(objective) for objective in OBJECTIVES}
        self.setLayout(row(*self._options.values(), spacing=3))
        for objective, option in self._options.items():
            option.toggled.connect(partial(self._toggled, objective))

    def show_routes(
        self, routes: dict[Objective, Route], chosen: Objective | None, map: Map, coins: Coins
    ) -> None:
        forecasts = {by: self._planner.forecasts.of(route) for by, route in routes.items()}
        known = [each for each in forecasts.values() if each]
        worth_showing = {
            "days": any(each.days > 1 for each in known),
            "rations": known
            and (self._planner.party.rations is not None or any(it.p_quiet < 1 for it in known)),
            "quiet": any(each.p_quiet < 1 for each in known),
        }
        more = [name for name, shown in worth_showing.items() if shown]
        for objective, option in self._options.items():
            first = next(other for other in OBJECTIVES if routes[other] == routes[objective])
            option.show_route(
                routes[objective],
                map,
                coins,
                None if first == objective else first,
                forecasts[objective],
                more,
            )
            option.setAutoExclusive(False)  # Otherwise the last that is checked can't be unchecked.
            option.setChecked(objective == chosen)
        for option in self._options.values():
            option.setAutoExclusive(True)

    def _toggled(self, objective: Objective, chosen: bool) -> None:
        if chosen and (objective != self._planner.objective or self._planner.alternative):
            self._planner.choose_objective(objective)
