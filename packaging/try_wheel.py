"""Build the sdist, build the wheel from it, and do the main job with that wheel outside the checkout."""

import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

_TEXT_MAPPER = """\
0101 grass village "Ash"
0201 forest
0301 hill
0401 grass town "Birch"
0102 grass
0202 swamp
0302 forest
0402 grass
0200-0203 river "Eddy"
0101-0401 road
"""

_OPEN_THE_WINDOW = """
from PySide6.QtWidgets import QApplication
from fordwright.ui.app import open_first_map
from fordwright.ui.features import make_features
app = QApplication([])
features = make_features()
window = features.window
window.show()
open_first_map(features.files, features.autosave, None)
window.grab()
window.commands["manual"].trigger()
print(len(window.document.map.crossings))
window.close()
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        programs = _install(_build(), folder / "venv")
        main_job(programs / "fordwright", folder)
        crossings = int(_run([programs / "python", "-c", _OPEN_THE_WINDOW], folder))
        _expect(crossings > 0, "the window opens on the sample map")
    print("The wheel does the main job outside the checkout.")


def main_job(fordwright: Path, folder: Path) -> None:
    """Import, plan, travel, save, reopen and export, in an empty folder."""
    (folder / "vale.txt").write_text(_TEXT_MAPPER)
    trip = ["vale.yaml", "--from", "Ash", "--to", "Birch", "--json"]
    _run([fordwright, "import", "vale.txt", "vale.yaml"], folder)
    _expect(bool(json.loads(_run([fordwright, "route", *trip], folder))["crossings"]), "the route crosses")
    _run([fordwright, "travel", *trip, "--seed", "1", "--save"], folder)
    counts = json.loads(_run([fordwright, "check", "vale.yaml", "--json"], folder))["counts"]
    _expect(counts["crossings"] > 0, "the rolled site is saved")
    for name, start in (("vale.png", b"\x89PNG"), ("vale.pdf", b"%PDF"), ("vale.webp", b"RIFF")):
        _run([fordwright, "export", "vale.yaml", name], folder)
        _expect((folder / name).read_bytes().startswith(start), f"{name} is exported")
    crossing = json.loads(_run([fordwright, "route", *trip], folder))["crossings"][0]["id"]
    _run([fordwright, "export", "vale.yaml", "plan.dd2vtt", "--crossing", crossing], folder)
    _expect(bool(json.loads((folder / "plan.dd2vtt").read_bytes())["image"]), "a battle map is exported")
    _run([fordwright, "export", "vale.yaml", "key.html"], folder)
    _run([fordwright, "generate", "region.yaml", "--seed", "1", "--size", "12x9"], folder)
    _run([fordwright, "export", "region.yaml", "region.png", "--bare"], folder)
    _run([fordwright, "import", "region.png", "read.yaml"], folder)


def _build() -> Path:
    for old in (ROOT / "dist").glob("fordwright-*.whl"):
        old.unlink()
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", ROOT], check=True, cwd=ROOT / "editor")
    return next((ROOT / "dist").glob("fordwright-*.whl"))


def _install(wheel: Path, folder: Path) -> Path:
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    options = ["--quiet", "--disable-pip-version-check", "--constraint", ROOT / "packaging" / "versions.txt"]
    _run([programs / "python", "-m", "pip", "install", *options, wheel], folder)
    return programs


def _run(command: list[object], folder: Path) -> str:
    settings = {**os.environ, "FORDWRIGHT_HOME": str(folder / "home"), "QT_QPA_PLATFORM": "offscreen"}
    settings.pop("PYTHONPATH", None)
    words = [str(part) for part in command]
    return subprocess.check_output(words, cwd=folder, env=settings, encoding="utf-8", timeout=900)


def _expect(held: bool, what: str) -> None:
    if not held:
        sys.exit(f"Expected that {what}.")


if __name__ == "__main__":
    main()
