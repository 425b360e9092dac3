"""Lessons in; site, notebooks and slides out. None of this is in the wheel."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "annlab"
