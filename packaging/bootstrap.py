#!/usr/bin/env python3
"""Run, test or package Fordwright from a checkout. It makes .venv as needed, from pinned versions.

python3 packaging/bootstrap.py run [ARGS]    open the editor, or pass ARGS to `fordwright`
python3 packaging/bootstrap.py test [ARGS]   lint, types, import rules and tests; ARGS go to pytest
python3 packaging/bootstrap.py wheel         build the sdist and wheel in dist/, and try the wheel
python3 packaging/bootstrap.py bundle        build the stand-alone app in dist/
python3 packaging/bootstrap.py bench [NAMES] print the speed and memory figures
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Fordwright needs Python 3.11 or later. Run this script with a newer Python.")

import system_libraries

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
VERSIONS = ROOT / "packaging" / "versions.txt"

_WITHOUT_QT = ("check", "route", "travel", "import", "generate", "--help", "-h", "--version")
_NO_DISPLAY = {"QT_QPA_PLATFORM": "offscreen"}


def run(arguments: list[str]) -> int:
    command = arguments[0] if arguments else ""
    _prepare(qt=command not in _WITHOUT_QT, window=command not in (*_WITHOUT_QT, "export"))
    return subprocess.call([str(PYTHON), "-m", "fordwright", *arguments])


def test(arguments: list[str]) -> int:
    _prepare("dev")
    checks: dict[str, list[object]] = {
        "lint": [PYTHON, "-m", "ruff", "check", "."],
        "format": [PYTHON, "-m", "ruff", "format", "--check", "."],
        "types": [PYTHON, "-m", "mypy"],
        "import rules": [PROGRAMS / "lint-imports"],
        "tests": [PYTHON, "-m", "pytest", "-q", *(arguments or ["-n", "auto", "--maxprocesses", "4"])],
    }
    failed = []
    for name, command in checks.items():
        print(f"== {name}", flush=True)
        if _call(command):
            failed.append(name)
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


def wheel(arguments: list[str]) -> int:
    _prepare("dev")
    return _call([PYTHON, ROOT / "packaging" / "try_wheel.py", *arguments])


def bundle(arguments: list[str]) -> int:
    _prepare("bundle", window=True)
    return _call([PYTHON, ROOT / "packaging" / "make_bundle.py", *arguments])


def bench(arguments: list[str]) -> int:
    _prepare("dev")
    return _call([PYTHON, "-m", "tests.benchmarks.run", *arguments])


def _call(command: list[object]) -> int:
    return subprocess.call([str(part) for part in command], cwd=ROOT, env={**os.environ, **_NO_DISPLAY})


def _prepare(extra: str = "", *, qt: bool = True, window: bool = False) -> None:
    stamp = VENV / f"fordwright-{extra or 'run'}.stamp"
    recipe = VERSIONS.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    wanted = hashlib.sha256(recipe).hexdigest()
    ready = PYTHON.exists() and stamp.is_file() and stamp.read_text() == wanted
    needs_venv = not ready and not _has_pip()
    system_libraries.ensure(qt=qt, window=window, venv=needs_venv)
    if ready:
        return
    print("Setting up .venv. The first time, this takes a minute or two.", file=sys.stderr)
    if needs_venv:
        subprocess.run([sys.executable, "-m", "venv", "--clear", str(VENV)], check=True)
    _pip_install("hatchling", "editables")
    _pip_install("--no-build-isolation", "--editable", f".[{extra}]" if extra else ".")
    subprocess.run([PYTHON, "-m", "compileall", "-q", ROOT / "editor"], check=True, stdout=sys.stderr)
    stamp.write_text(wanted)


def _has_pip() -> bool:
    return (
        PYTHON.exists() and not subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode
    )


def _pip_install(*what: str) -> None:
    options = ["--quiet", "--disable-pip-version-check", "--constraint", str(VERSIONS)]
    subprocess.run([PYTHON, "-m", "pip", "install", *options, *what], check=True, cwd=ROOT, stdout=sys.stderr)


def main(arguments: list[str]) -> int:
    commands = {command.__name__: command for command in (run, test, wheel, bundle, bench)}
    if not arguments or arguments[0] not in commands:
        print(__doc__)
        return 0 if arguments[:1] in (["-h"], ["--help"]) else 2
    try:
        return commands[arguments[0]](arguments[1:])
    except subprocess.CalledProcessError as error:
        print(f"Set-up stopped, as this failed: {' '.join(map(str, error.cmd))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
