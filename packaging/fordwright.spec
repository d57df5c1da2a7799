# PyInstaller's recipe. Run it through `bootstrap.py bundle`, which first draws the icons and notices.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from fordwright import __version__

ROOT = Path(SPECPATH).parent
BUILD = ROOT / "build"

analysis = Analysis(
    [str(ROOT / "editor" / "fordwright" / "__main__.py")],
    pathex=[str(ROOT / "editor")],
    # Commands and importers are loaded by name, and isal loads its second half from C.
    hiddenimports=[*collect_submodules("fordwright"), "isal.igzip_lib"],
    datas=[
        *((str(ROOT / folder), f"fordwright/{folder}") for folder in ("resources", "maps", "docs")),
        *collect_data_files("qtawesome", includes=["fonts/materialdesignicons6-*"]),
        (str(BUILD / "NOTICES.txt"), "."),
        (str(ROOT / "LICENSE"), "."),
    ],
    # readline is under the GPL. The rest are development tools that libraries import if they can.
    excludes=["readline", "qtpy", "tkinter", "pytest", "hypothesis", "mypy", "pygments", "setuptools"],
)
code = PYZ(analysis.pure)
icon = {"win32": str(BUILD / "fordwright.ico"), "darwin": str(BUILD / "fordwright.icns")}.get(sys.platform)


def program(name, console):
    options = [("X utf8", None, "OPTION")]  # A frozen Python does not turn UTF-8 mode on by itself.
    return EXE(code, analysis.scripts, options, exclude_binaries=True, name=name, console=console, icon=icon)


# A Windows program either has a console or has none, so the window gets a program of its own there.
programs = [program("fordwright", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("Fordwright editor", console=False))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="Fordwright")
if sys.platform == "darwin":
    # Other programs use .yaml too, so for that it only offers itself under Open With and on the Dock.
    documents = [
        {"CFBundleTypeName": name, "CFBundleTypeExtensions": endings, "CFBundleTypeRole": "Editor", "LSHandlerRank": rank}
        for name, endings, rank in (
            ("Fordwright map", ["fordwright"], "Owner"),
            ("Map", ["yaml", "yml", "wxx", "map", "tmx", "tmj", "txt", "png", "jpg", "jpeg", "webp"], "Alternate"),
        )
    ]
    BUNDLE(
        folder,
        name="Fordwright.app",
        icon=icon,
        bundle_identifier="fordwright",
        version=__version__,
        info_plist={"CFBundleDocumentTypes": documents, "LSMinimumSystemVersion": "14.0"},
    )
