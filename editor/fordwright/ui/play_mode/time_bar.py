"""The bar above the map in Play: date, time, weather, floods, and how far one key moves the party."""

from functools import partial

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QMenu

from fordwright.core.words import counted
from fordwright.model.closeup_commands import CloseUpCommand
from fordwright.model.commands import EndFlood, Pace, SetWeather
from fordwright.model.features import Crossing, River
from fordwright.model.game import Flood, Weather
from fordwright.model.map import Map
from fordwright.model.point_crawl import is_point_crawl
from fordwright.network.lookup import describe_position, snap_stop
from fordwright.network.titles import heading_of, title_of
from fordwright.play import actions
from fordwright.play.engine import perform
from fordwright.play.limits import MOST_DAYS_WAITING
from fordwright.play.travel.banks import groups_at
from fordwright.play.travel.situation import halts_ahead
from fordwright.play.world.dates import date_of, game_of
from fordwright.rules.weather import WEATHERS
from fordwright.ui.play_mode.advance import PACES, Advance
from fordwright.ui.play_mode.date_prompt import ask_for_date
from fordwright.ui.play_mode.prompts import ask_for, required_number
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.appearance import icon, plain_caption, plain_tip
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.referee import Referee
from fordwright.ui.widgets.basic import LazyView, TextLabel, flat_button, give_menu, offer, row
from fordwright.ui.widgets.fields import ChoiceField, spell_word

_WEATHER_ICONS: dict[Weather | None, str] = {
    None: "weather-partly-cloudy",
    "clear": "weather-sunny",
    "rain": "weather-rainy",
    "heavy-rain": "weather-pouring",
}
_TYPE_SCALE = 1.2


class TimeBar(LazyView):
    def __init__(self, window: Window, planner: Planner, referee: Referee, advance: Advance) -> None:
        super().__init__()
        self._window = window
        self._document = window.document
        self._planner = planner
        self._referee = referee
        self._advance = advance
        font = QFont(QApplication.font())
        font.setPointSizeF(font.pointSizeF() * _TYPE_SCALE)
        self.setFont(font)
        self._clock = TextLabel(bold=True, wrap=False)
        self._date = flat_button("Date", "calendar-outline", "Change the date or the season")
        self._weather = flat_button("Weather", "weather-sunny", "Roll today’s weather, or set it")
        self._floods = flat_button("Floods", "waves-arrow-up")
        self._pace = flat_button("Pace", "walk", "How far Space moves the party")
        self._date.clicked.connect(self.set_date)
        give_menu(self._weather, self.offer_weather)
        give_menu(self._floods, self.offer_floods)
        give_menu(self._pace, self.offer_paces)
        self.setLayout(row(self._clock, self._date, self._weather, self._floods, None, self._pace, spacing=6))
        self._planner.changed.connect(self.refresh)
        self._advance.pace_changed.connect(self.refresh)

    def redraw(self) -> None:
        map, group = self._document.committed, self._planner.group
        game = game_of(self._document.campaign, self._document.rules)
        now = game.now
        # A battle or a run that the group is not at is played by the world's clock.
        last = game.steps[-1].command if game.steps else None
        played = map.find(Crossing, last.crossing) if isinstance(last, CloseUpCommand) else None
        if group and played and group not in groups_at(self._document.campaign, map.id, played):
            group = None
        time = group.time if group and group.time.day == now.time.day else now.time
        self._clock.setText(f"Day {time.day}, {time.clock}")
        self._date.setText(str(date_of(self._document.campaign, time.day)))
        self._weather.setText(spell_word(now.weather or "weather"))
        self._weather.setIcon(icon(_WEATHER_ICONS[now.weather]))
        flooded = [river for river in map.rivers if river.flood_days]
        coming = next((f"Flood at {flood.start.clock}" for flood in now.floods if not flood.struck), "")
        self._floods.setText(coming or (f"{len(flooded)} in flood" if flooded else "Floods"))
        self._floods.setToolTip(plain_tip("\n".join(self._flood_news()) or "Start or end a flood"))
        self._pace.setText(self._paces()[self._advance.pace])

    def offer_weather(self, menu: QMenu) -> None:
        today = game_of(self._document.campaign, self._document.rules).now.weather
        offer(menu, "Roll it again" if today else "Roll it", self._roll_weather)
        menu.addSeparator()
        for weather in WEATHERS:
            offer(menu, spell_word(weather), partial(self._set_weather, weather), checked=weather == today)

    def offer_floods(self, menu: QMenu) -> None:
        offer(menu, "Start a flood…", self._start_flood)
        map = self._document.committed
        coming = {flood.river for flood in self._floods_here()}
        for river in map.rivers:
            if river.flood_days or river.id in coming:
                verb = "End" if river.flood_days else "Call off"
                offer(menu, f"{verb} the flood on {title_of(map, river)}", partial(self._end_flood, river))
        menu.addSeparator()
        for news in self._flood_news():
            menu.addAction(plain_caption(news)).setEnabled(False)

    def offer_paces(self, menu: QMenu) -> None:
        for pace, caption in self._paces().items():
            offer(menu, caption, partial(self._advance.set_pace, pace), checked=pace == self._advance.pace)

    def set_date(self) -> None:
        if not self._referee.dice_are_done():
            return
        campaign = self._document.campaign
        today = date_of(campaign, game_of(campaign, self._document.rules).now.time.day)
        if command := ask_for_date(self, campaign.calendar, today):
            self._referee.act("Change the date", lambda campaign, rules, _: perform(campaign, rules, command))

    def _paces(self) -> dict[Pace, str]:
        map = self._document.committed
        step = "A little" if is_point_crawl(map) else map.scale
        return PACES if map.grid else PACES | {"hex": f"{step} at a time"}

    def _floods_here(self) -> list[Flood]:
        game = self._document.campaign.game
        return [flood for flood in game.now.floods if flood.level == self._document.level] if game else []

    def _flood_news(self) -> list[str]:
        map = self._document.committed
        news = [
            f"{heading_of(map, river)}: {counted(river.flood_days, 'day')} to go"
            for river in map.rivers
            if river.flood_days
        ]
        for flood in self._floods_here():
            if not flood.struck and (river := map.find(River, flood.river)):
                news.append(
                    f"{heading_of(map, river)} will flood on day {flood.start.day}, at {flood.start.clock}"
                )
        return news

    def _roll_weather(self) -> None:
        if (wanted := self._referee.pending) and wanted.rule == "T6":
            self._referee.give(None)
        elif self._referee.act(
            "Roll the weather", lambda campaign, rules, _: perform(campaign, rules, SetWeather())
        ):
            self._window.panels.bring_up("travel")

    def _set_weather(self, weather: Weather) -> None:
        self._referee.act(
            "Overrule the weather", lambda campaign, rules, _: actions.set_weather(campaign, rules, weather)
        )

    def _start_flood(self) -> None:
        map, now = self._document.committed, self._referee.situation
        rivers = {river.id: _listed(map, river) for river in map.rivers if river.kind == "water"}
        if not rivers:
            self._window.status.refuse("This map has no river of water to flood.")
            return
        ahead = (
            river
            for halt in (halts_ahead(self._document.campaign, now.group.id) if now else ())
            for river in halt.rivers
        )
        fields = {
            "River": (ChoiceField(rivers), next(river for river in (*ahead, *rivers) if river in rivers)),
            "Days": (required_number(1, MOST_DAYS_WAITING, whole=True, unit="days"), 3),
        }
        about = "It strikes at once: fords rise, and weak bridges go with whoever is on them."
        if answer := ask_for(self, "Start a flood", about, fields):
            river, days = answer.values()
            self._referee.act(
                "Start a flood",
                lambda campaign, rules, _: actions.start_flood(
                    campaign, rules, river, days, self._document.level
                ),
            )

    def _end_flood(self, river: River) -> None:
        self._referee.act(
            "End a flood",
            lambda campaign, rules, _: perform(
                campaign, rules, EndFlood(river.id, level=self._document.level)
            ),
        )


def _listed(map: Map, river: River) -> str:
    """Name a river for a list. One with no name is told apart by where it rises."""
    if river.name != "":
        return river.title
    source = map.locate(river.points[0])
    return f"{heading_of(map, river)} from {describe_position(map, snap_stop(map, source) or source)}"
