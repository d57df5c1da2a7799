"""The sample maps that come with the program."""

import re
from pathlib import Path

from fordwright.core.shipped import shipped

FIRST_SAMPLE = "wend-valley.yaml"


def first_sample() -> Path:
    return shipped("maps") / FIRST_SAMPLE


def samples() -> dict[str, Path]:
    """Return the sample maps' paths by title, starting with `FIRST_SAMPLE`."""
    paths = sorted(shipped("maps").glob("*.yaml"), key=lambda path: (path.name != FIRST_SAMPLE, path.name))
    return {_title(path): path for path in paths}


def _title(path: Path) -> str:
    found = re.search(r"^title: *(.+)$", path.read_text(encoding="utf-8"), re.MULTILINE)
    return found[1].strip("\"' ") if found else path.stem
