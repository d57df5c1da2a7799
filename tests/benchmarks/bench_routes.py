"""How fast the planner is, beside networkx and as a whole process."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import networkx as nx

from fordwright.formats.mapfile import map_bytes
from fordwright.geometry.lattice import Hex
from fordwright.model.campaign import Campaign
from fordwright.model.party import LONE_TRAVELLER
from fordwright.model.positions import AtPlace
from fordwright.network.graph.planner import plan
from fordwright.rules.packs import standard_rules
from tests.benchmarks.lattice import lattice_graph
from tests.benchmarks.maps import benchmark_map

CORNERS = (AtPlace("start"), AtPlace("finish"))


def timed(work):
    begun = time.perf_counter()
    result = work()
    return time.perf_counter() - begun, result


def median_seconds(work, runs=5):
    return statistics.median(timed(work)[0] for _ in range(runs))


def route_over(map):
    return plan(map, "summer", standard_rules(), LONE_TRAVELLER, CORNERS)


def beside_networkx():
    plain, lined = benchmark_map(316, 316, lines=False), benchmark_map(316, 316)
    route_over(benchmark_map(20, 20))
    building, lattice = timed(lambda: lattice_graph(plain))

    def dijkstra():
        return nx.single_source_dijkstra(lattice, Hex(1, 1), Hex(316, 316))[0]

    theirs = median_seconds(dijkstra, 3)
    print(
        f"316×316, networkx's Dijkstra on the plain lattice: {theirs * 1e3:.0f} ms, "
        f"after {building * 1e3:.0f} ms to build"
    )
    for name, map in (("with rivers and roads", lined), ("without", plain)):
        first, route = timed(lambda map=map: route_over(map))
        ours = median_seconds(lambda map=map: route_over(map))
        print(
            f"  {name}: {ours * 1e3:.0f} ms, {theirs / ours:.1f} times faster (target 10); "
            f"{first * 1e3:.0f} ms with the build"
        )
    print(f"  hours without rivers: {route.hours:.6f}, and by networkx {dijkstra():.6f} (target: equal)")


def whole_process(side, folder):
    """Seconds, and the peak of memory in MiB where the system can tell it."""
    path = Path(folder) / f"{side}.yaml"
    path.write_bytes(map_bytes(Campaign.of(benchmark_map(side, side))))
    command = [
        sys.executable,
        "-m",
        "fordwright",
        "route",
        str(path),
        "--from",
        "start",
        "--to",
        "finish",
        "--json",
    ]
    begun = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0) if hasattr(os, "wait4") else (0, process.wait(), None)
    if status:
        sys.exit(f"route failed on {side}×{side}.")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10) if usage else float("nan")
    return time.perf_counter() - begun, peak


def main():
    # These go first: a child's peak of memory starts from its parent's.
    with tempfile.TemporaryDirectory() as folder:
        (small, _), (large, peak) = whole_process(316, folder), whole_process(1000, folder)
    print(
        f"route, whole process: 316×316 {small:.2f} s; 1000×1000 {large:.2f} s, "
        f"{large / small:.1f} times as long (target 10)"
    )
    print(f"  peak memory on 1000×1000: {peak:.0f} MiB (target 1024)")
    beside_networkx()
