"""Build the stand-alone app for this system, with its icon, desktop entry and licence notices."""

import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from notices import write_notices
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from try_wheel import main_job

from fordwright import __version__

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
SYSTEM = platform.system()


def main() -> None:
    BUILD.mkdir(exist_ok=True)
    _draw_icons()
    write_notices(BUILD / "NOTICES.txt")
    options = ["--noconfirm", "--log-level", "WARN", "--distpath", str(DIST), "--workpath", str(BUILD)]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, PACKAGING / "fordwright.spec"], check=True)
    app = DIST / "Fordwright"
    extras = [BUILD / "NOTICES.txt", ROOT / "LICENSE"]
    if SYSTEM == "Linux":
        extras += [BUILD / "fordwright.png", PACKAGING / "fordwright.desktop", PACKAGING / "add-to-menu.sh"]
    for extra in extras:
        shutil.copy(extra, app)
    with tempfile.TemporaryDirectory() as folder:
        main_job(app / "fordwright", Path(folder))
    print(f"Built {_archive()}")


def _draw_icons() -> None:
    image = QImage(256, 256, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "resources" / "icon.svg")).render(painter)
    for suffix in ("png", "ico", "icns"):
        if not image.save(str(BUILD / f"fordwright.{suffix}")):
            sys.exit(f"Qt could not write the icon as .{suffix}.")


def _archive() -> str:
    """A tar file, except on Windows, because the app has symbolic links that zip would lose."""
    name = DIST / f"Fordwright-{__version__}-{SYSTEM}-{platform.machine()}"
    folder = "Fordwright.app" if SYSTEM == "Darwin" else "Fordwright"
    return shutil.make_archive(str(name), "zip" if SYSTEM == "Windows" else "gztar", DIST, folder)


if __name__ == "__main__":
    main()
