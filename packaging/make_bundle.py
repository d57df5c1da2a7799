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
        names = ("fordwright.desktop", "fordwright-mime.xml", "add-to-menu.sh")
        extras += [BUILD / "fordwright.png", *(PACKAGING / name for name in names)]
    if SYSTEM == "Windows":
        extras.append(PACKAGING / "register-maps.cmd")
    for extra in extras:
        shutil.copy(extra, app)
    archive = _archive()
    _try(archive)
    print(f"Built {archive}, and did the main job with it.")


def _try(archive: str) -> None:
    """Unpack what a GM would download, away from the checkout, and do the main job with it."""
    program = "Fordwright.app/Contents/MacOS/fordwright" if SYSTEM == "Darwin" else "Fordwright/fordwright"
    with tempfile.TemporaryDirectory() as unpacked, tempfile.TemporaryDirectory() as folder:
        shutil.unpack_archive(archive, unpacked)
        main_job(Path(unpacked, program), Path(folder))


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
