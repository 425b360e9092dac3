"""Every task of the project, on any system: python tasks.py book | lab | test | ...

This file needs only Python. It makes .venv on first use and runs the task inside it.
"""

import argparse
import os
import shutil
import subprocess
import sys
import venv
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
PYTEST = "pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal"

# Each task's purpose, and the module that it runs with whatever other arguments were given.
TASKS = {
    "book": ("build the site into _build/html", "publish book"),
    "all": ("build the site and the instructor's kit (needs pandoc 3.1.3 or later)", "publish all"),
    "lab": ("open the notebooks in JupyterLab", "publish lab"),
    "preview": ("build the site with only the named lesson run", "publish preview"),
    "translate": ("say what the Chinese edition lacks", "publish translate"),
    "lint": ("run the linters and type checkers", ""),
    "check": ("lint, and run the tests that take seconds", f"{PYTEST} --quick"),
    "test": ("run every test", PYTEST),
    "bench": ("measure speed and the book's budgets", "benchmarks"),
}


def call(*command: str | Path) -> None:
    """Run a program with the environment on its path, and stop if it fails."""
    path = f"{PYTHON.parent}{os.pathsep}{os.environ.get('PATH', '')}"
    environment = {**os.environ, "PATH": path, "PYTHONUTF8": "1"}
    if code := subprocess.call(command, cwd=ROOT, env=environment):
        raise SystemExit(code)


def run(*arguments: str) -> None:
    """Run a module of the environment."""
    call(PYTHON, "-m", *arguments)


def prepare() -> None:
    """Make the environment, unless it already matches the project."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml"))
    wanted, stamp = sha256(recipe + bytes(ROOT)).hexdigest(), VENV / "annlab-stamp"
    if stamp.exists() and stamp.read_text(encoding="ascii") == wanted:
        return
    if not PYTHON.exists():
        if sys.version_info[:2] < OLDEST_PYTHON:
            raise SystemExit(
                f"The book needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
                "Run tasks.py with a newer one, or use: make PYTHON=python3.13 ..."
            )
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    print("Installing into .venv. This needs the internet, once.", flush=True)
    run("pip", "install", "--quiet", "--prefer-binary", "--requirement", "requirements.txt")
    run("pip", "install", "--quiet", "--no-deps", "--no-build-isolation", "--editable", ".")
    # Python 3.11 reads this file in the locale's encoding, which breaks on a Chinese folder name.
    for link in VENV.glob("**/site-packages/*annlab*.pth"):
        link.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", encoding="ascii")
    stamp.write_text(wanted, encoding="ascii")


def lint() -> None:
    for command in ("ruff check .", "ruff format --check .", "mypy"):
        run(*command.split())
    if npm := shutil.which("npm"):
        installed, wanted = ROOT / "node_modules/.package-lock.json", ROOT / "package-lock.json"
        if not installed.exists() or installed.stat().st_mtime < wanted.stat().st_mtime:
            call(npm, "ci", "--no-audit", "--no-fund")
        call(npm, "run", "--silent", "lint")
    elif os.environ.get("CI"):
        raise SystemExit("Checking publish/web needs Node.js.")
    else:
        print("publish/web was not checked, because that needs Node.js.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    tasks = parser.add_subparsers(dest="task", required=True)
    for name, (purpose, _) in TASKS.items():
        tasks.add_parser(name, help=purpose, add_help=False)
    chosen, extra = parser.parse_known_args()
    prepare()
    if chosen.task in ("lint", "check"):
        lint()
    if command := TASKS[chosen.task][1]:
        run(*command.split(), *extra)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None
