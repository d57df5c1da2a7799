from importlib import import_module
from pathlib import Path

import pytest

NAMES = sorted(path.stem for path in (Path(__file__).parent / "benchmarks").glob("bench_*.py"))


@pytest.mark.parametrize("name", NAMES)
def test_a_benchmark_still_finds_what_it_imports(name):
    assert callable(import_module(f"tests.benchmarks.{name}").main)
