"""The maps that were opened lately."""

from pathlib import Path

from PySide6.QtCore import QUrl

from fordwright.ui.shell.settings import settings

_KEY = "recent"
_MOST = 10


def recent_maps() -> list[Path]:
    """List the recent maps that still exist, newest first."""
    return [path for path in _remembered() if path.is_file()]


def remember(path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *_remembered()])
    settings().setValue(_KEY, "\n".join(path.as_uri() for path in list(paths)[:_MOST]))


def _remembered() -> list[Path]:
    return [Path(QUrl(uri).toLocalFile()) for uri in str(settings().value(_KEY, "")).split()]
