"""Gathers the licences of everything in the stand-alone app."""

import re
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

_HERE = Path(__file__).resolve().parent
_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice|^OFL", re.IGNORECASE)

_PREFACE = """\
Fordwright is under the MIT licence: see LICENSE. This app also holds the software and fonts below.

Qt and PySide6 are used under the GNU Lesser General Public License, version 3, and GEOS (inside
Shapely) under version 2.1. They are unmodified shared libraries in the app's folder, and you may
replace them. Their sources are at https://download.qt.io and https://libgeos.org.

On Linux the app also holds shared libraries of the system that it was built on, unmodified and
under their own licences.
"""


def write_notices(path: Path) -> None:
    sections = {"Python": _python_licence()}
    for package in _dependencies("fordwright"):
        about = package.metadata
        files = [file for file in package.files or () if _is_licence(Path(file))]
        texts = [_read(Path(str(package.locate_file(file)))) for file in files]
        named = (about.get_all("License-Expression") or about.get_all("License") or [""])[0]
        sections[f"{package.name} {package.version}"] = "\n\n".join([named.partition("\n")[0], *texts])
    shipped = (*(_HERE / "licences").iterdir(), *filter(_is_licence, (_HERE.parent / "resources").rglob("*")))
    sections.update({file.stem: _read(file) for file in sorted(shipped)})
    parts = [f"{'=' * 78}\n{title}\n{'=' * 78}\n{text.strip()}\n" for title, text in sections.items()]
    path.write_text("\n".join([_PREFACE, *parts]), encoding="utf-8")


def _dependencies(name: str) -> list[metadata.Distribution]:
    found: dict[str, metadata.Distribution] = {}
    waiting = [metadata.distribution(name)]
    while waiting:
        for requirement in waiting.pop().requires or ():
            if "extra ==" in requirement:
                continue
            try:
                package = metadata.distribution(re.split(r"[^\w.-]", requirement)[0])
            except metadata.PackageNotFoundError:  # It is for another system.
                continue
            if package.name not in found:
                found[package.name] = package
                waiting.append(package)
    return sorted(found.values(), key=lambda package: package.name.lower())


def _is_licence(path: Path) -> bool:
    return bool(_LICENCE_NAME.search(path.name)) and path.suffix not in (".py", ".pyc", ".pyi")


def _python_licence() -> str:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    files = [place / "LICENSE.txt" for place in places if (place / "LICENSE.txt").is_file()]
    return _read(files[0]) if files else "Python Software Foundation License, version 2."


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
