"""Where the lessons and the data are: inside a wheel, or beside the package."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

NOTEBOOKS = _ROOT / "notebooks"
HOUSES_CSV = _ROOT / "data" / "houses.csv"


def lessons() -> list[Path]:
    """The lesson notebooks, in order."""
    return sorted(NOTEBOOKS.glob("[0-9][0-9]_*.ipynb"))
