"""Parallel workers each collect the tests, and run none unless their lists agree."""

import os
import re
import subprocess
import sys

_UNSTEADY = re.compile(r"\\x1f\\x8b|PK\\x03\\x04| at 0x[0-9a-f]+", re.IGNORECASE)
"""Gzip and zip data hold the time, and a default repr holds an address."""


def collected(root, **environment):
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("PYTEST_")}
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", "-p", "no:cacheprovider"]
    done = subprocess.run(command, cwd=root, env=inherited | environment, capture_output=True, check=True)
    return [line for line in done.stdout.decode().splitlines() if "::" in line]


def test_the_same_tests_are_collected_in_the_same_order_every_time(pytestconfig):
    first, second = (collected(pytestconfig.rootpath, PYTHONHASHSEED=seed) for seed in "12")
    assert any(__name__.rpartition(".")[2] in line for line in first)
    assert first == second
    assert [line for line in first if _UNSTEADY.search(line)] == []
