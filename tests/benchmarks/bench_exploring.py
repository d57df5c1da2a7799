"""A step of play on a generated 60×40 region, in processor time: from the key to the redrawn panel."""

import itertools
import statistics
import time
from dataclasses import replace

from PySide6.QtWidgets import QApplication

from fordwright.generate.region.builder import make_region
from fordwright.generate.region.options import RegionOptions
from fordwright.rules.packs import load_rules
from fordwright.rules.packs.compatibility import fitted
from fordwright.ui.shell.mode import Mode
from tests.benchmarks.desk import real_window, run_until_idle

_STEPS = 80
_TOUR = ("north", "north-east", "south-east", "south", "south-west", "north-west")


def next_action(window, tour):
    referee = window.features.referee
    now = referee.situation
    asks = referee.pending or (now and (now.dusk or now.questions or now.state in ("moving", "halted")))
    return window.commands["live.advance" if asks else f"go.{next(tour)}"]


def main():
    region = make_region(RegionOptions(7, 60, 40), lambda _: None)
    with real_window() as window:
        for pack in (None, "old-school", "5e"):
            window.document.open(replace(fitted(region, load_rules(pack, None))[0], rules=pack))
            window.set_mode(Mode.PLAY)
            window.features.referee.rng.seed(1)
            window.features.planner.warm_up()
            run_until_idle()
            tour, times = itertools.cycle(way for way in _TOUR for _ in range(2)), []
            for _ in range(_STEPS):
                action, start = next_action(window, tour), time.thread_time()
                action.trigger()
                QApplication.processEvents()
                times.append(1000 * (time.thread_time() - start))
            print(
                f"A step under {pack or 'the standard rules'}: {statistics.median(times):.0f} ms, "
                f"95th percentile {statistics.quantiles(times, n=20)[-1]:.0f} ms, "
                f"at worst {max(times):.0f} ms "
                f"(target: 50 ms), to day {window.document.campaign.game.now.time.day}"
            )
