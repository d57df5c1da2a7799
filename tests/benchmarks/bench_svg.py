"""SVGs of generated regions of three sizes, each as a whole process."""

import tempfile
from pathlib import Path

from tests.benchmarks.bench_export import export_command, leave_bytecode, measured
from tests.benchmarks.maps import generated_file


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        leave_bytecode(folder)
        for side in (100, 200, 300):
            seconds, memory = measured([*export_command(generated_file(side)), folder / "region.svg"], folder)
            size = (folder / "region.svg").stat().st_size / 2**20
            print(
                f"Generated {side}×{side} SVG: {seconds:.1f} s, {1e6 * seconds / side**2:.0f} µs a hex, "
                f"{memory:.0f} MiB, for a file of {size:.0f} MiB"
            )
    print("(targets: under 700 MiB, and no more time a hex on a larger map)")
