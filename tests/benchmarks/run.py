"""Prints the figures of every benchmark, or of those named: `bootstrap.py bench routes odds`."""

import os
import platform
import subprocess
import sys
from pathlib import Path

_AS_THE_COMMAND_DOES = "from fordwright.cli.tuning import tune_process; tune_process()"


def main(names):
    known = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
    if unknown := set(names) - set(known):
        sys.exit(f"There is no benchmark {', '.join(sorted(unknown))}. There are: {', '.join(known)}.")
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    failed = False
    for name in names or known:
        print(f"\n== {name}", flush=True)
        # A process each, so that none inherits another's caches or memory.
        script = f"{_AS_THE_COMMAND_DOES}; from tests.benchmarks.bench_{name} import main; main()"
        failed |= subprocess.call([sys.executable, "-c", script]) != 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
