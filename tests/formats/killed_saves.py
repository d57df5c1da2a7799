"""Kill a process that saves two maps over each other, again and again, and count what each kill leaves.

It is a program of its own because forking a test run, with its threads, is not safe.
"""

import itertools
import json
import os
import random
import signal
import sys
import time
from pathlib import Path

from fordwright.formats.atomic import write_atomically
from fordwright.formats.mapfile import map_bytes
from fordwright.model.campaign import Campaign
from fordwright.model.grid import Grid
from fordwright.model.map import Map


def kill_while_saving(path, versions, write, delay):
    started, starting = os.pipe()
    child = os.fork()
    if not child:
        try:
            os.write(starting, b".")
            for data in itertools.islice(itertools.cycle(versions), 100_000):
                write(path, data)
        finally:
            os._exit(1)
    os.read(started, 1)
    time.sleep(delay)
    os.kill(child, signal.SIGKILL)
    assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "the saving process stopped by itself"
    os.close(started)
    os.close(starting)


def main(folder, way, kills):
    path, rng = Path(folder) / "map.yaml", random.Random(1)
    names = {
        map_bytes(Campaign.of(Map(grid=Grid.filled(500, 500, land)))): name
        for name, land in (("first", "plains"), ("second", "forest"))
    }
    counts = dict.fromkeys(("first", "second", "broken", "drafts"), 0)
    path.write_bytes(next(iter(names)))
    for _ in range(int(kills)):
        write = write_atomically if way == "atomic" else Path.write_bytes
        kill_while_saving(path, rng.sample(list(names), 2), write, rng.uniform(0, 0.006))
        counts[names.get(path.read_bytes(), "broken")] += 1
        for draft in path.parent.glob(".*"):
            counts["drafts"] += 1
            draft.unlink()
    print(json.dumps(counts))


if __name__ == "__main__":
    main(*sys.argv[1:])
