"""Switching between two levels of 60×40 hexes in the window."""

import statistics
import time
from dataclasses import replace

from fordwright.model.campaign import Campaign
from fordwright.model.edits.levels import with_level_added
from fordwright.model.style import Style
from tests.benchmarks.desk import real_window, run_until, run_until_idle
from tests.benchmarks.maps import benchmark_map


def main():
    below = replace(benchmark_map(61, 40), title="Below", style=Style(theme="caves"))
    with real_window() as window:
        window.document.open(with_level_added(Campaign.of(benchmark_map(60, 40)), below))
        canvas, first, whole = window.canvas, [], []
        for level in ("below", "") * 5:
            run_until_idle()
            start = time.process_time()
            window.document.show_level(level)
            canvas.repaint()
            first.append(time.process_time() - start)
            run_until(lambda: canvas.view.is_finished)
            whole.append(time.process_time() - start)
    for what, times in (("first frame", first), ("fully drawn", whole)):
        median, worst = statistics.median(times), max(times)
        print(f"Switch level, {what}: median {median:.3f} s, worst {worst:.3f} s of CPU (target 0.2 s)")
