"""A campaign that has been played for a long time: opening it, a step with its autosave, and `travel`."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path
from random import Random

from fordwright.formats.mapfile import checked_bytes, load_map
from fordwright.formats.recovery import Origin, RecoveryFiles
from fordwright.model.commands import Wait
from fordwright.model.edits.history import History
from fordwright.play.actions import set_out
from fordwright.play.engine import perform
from fordwright.play.travel.situation import situation
from fordwright.play.travel.trip import advance
from fordwright.play.views.redaction import redact
from fordwright.rules.dice import Dice
from tests.benchmarks.desk import real_window, run_until_idle
from tests.benchmarks.played import PARTY, played_file, route_from

AGES = {1: "", 500: " (target 1 s)", 5000: " (target 4 s)"}
STEPS = 40


def timed(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return time.process_time() - start, result


def spread(seconds):
    return f"median {1000 * statistics.median(seconds):.0f} ms, longest {1000 * max(seconds):.0f} ms"


def under_way(campaign, rules, rng):
    now = situation(campaign, rules, PARTY)
    if campaign.game.pending or now.state in ("moving", "halted"):
        return campaign
    _, route = route_from(campaign, rules, rng.choice(campaign.first_level.places).id, rng)
    return set_out(campaign, rules, PARTY, route, gather=True)


def without_a_window(days, folder):
    path = played_file(days)
    opening, loaded = timed(load_map, path)
    campaign, rules, rng = loaded.campaign, loaded.rules, Random(1)
    lines, size = len(campaign.game.journal), len(loaded.original) / 1e6
    print(f"Day {campaign.game.now.time.day}: {lines:,} lines of journal, {size:.1f} MB")
    print(f"  Open: {opening:.2f} s{AGES[days]}")
    history, copy, seconds = History(campaign), RecoveryFiles(folder / f"{days}.yaml"), []
    redact(campaign, rules)

    def step(campaign):
        history.record("Step", advance(campaign, rules, PARTY, rng))
        redact(history.current, rules)
        copy.write(history.current, rules, loaded, Origin())

    for _ in range(STEPS):
        seconds.append(timed(step, under_way(history.current, rules, rng))[0])
    print(f"  A step, the players' map and the autosave: {spread(seconds)} (target 100 ms)")
    print(f"  Save: {timed(checked_bytes, history.current, rules, loaded)[0]:.2f} s")
    recovering, (_, recovered) = timed(copy.read, None)
    assert recovered == history.current
    print(f"  Recover after those {STEPS} steps: {recovering:.2f} s")
    routes_planned = under_way(history.current, rules, rng)
    tracemalloc.start()
    for _ in range(STEPS):
        history.record(
            "Step", routes_planned := perform(routes_planned, rules, Wait(PARTY, 1), Dice(rng=rng))
        )
    print(
        f"  Memory for {STEPS} steps that can be undone: {tracemalloc.get_traced_memory()[0] / 2**20:.1f} MiB"
    )
    tracemalloc.stop()


def travel_and_save(days, folder):
    """The processor time of the whole command."""
    places = load_map(played_file(1)).campaign.first_level.places
    copy = shutil.copy(played_file(days), folder / "travel.yaml")
    command = [
        sys.executable,
        "-m",
        "fordwright",
        "travel",
        copy,
        "--from",
        places[0].id,
        "--to",
        places[1].id,
        "--seed",
        "1",
    ]
    before = os.times()
    subprocess.run([*command, "--save"], check=True, stdout=subprocess.DEVNULL)
    return sum(os.times()[2:4]) - sum(before[2:4])


def in_the_window(window, days):
    """All threads' time, until the canvas is redrawn and the recovery copy is on the disk."""
    document, rng, seconds = window.document, Random(1), []
    window.features.files.may_discard = lambda: True
    window.features.files.open(played_file(days), as_copy=True)
    window.panels.bring_up("journal")
    run_until_idle()

    def step(campaign):
        document.edit("Step", advance(campaign, document.rules, PARTY, rng))
        run_until_idle()

    for _ in range(STEPS // 2):
        document.edit("Set out", under_way(document.campaign, document.rules, rng))
        seconds.append(timed(step, document.campaign)[0])
    print(f"A step and its autosave in the window after {days} days: {spread(seconds)} (target 100 ms)")


def main():
    with tempfile.TemporaryDirectory() as folder:
        for days in AGES:
            without_a_window(days, Path(folder))
        new, old = (
            statistics.median(travel_and_save(days, Path(folder)) for _ in range(3)) for days in (1, 500)
        )
    print(
        f"travel --save: {new:.2f} s on day 1, {old:.2f} s after 500 days: {old / new:.1f} times (target 2)"
    )
    with real_window() as window:
        window.features.autosave.timer.setInterval(0)
        for days in AGES:
            in_the_window(window, days)
