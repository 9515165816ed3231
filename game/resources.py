"""Where the shipped puzzles and assets are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the data inside the package; a checkout keeps it beside the package.
INSTALLED = (_PACKAGE / "puzzles").is_dir()
_ROOT = _PACKAGE if INSTALLED else _PACKAGE.parent

PUZZLES = _ROOT / "puzzles"
ASSETS = _ROOT / "assets"
