"""What `report` and `mark` write. Students' text stays text, and no file is lost."""

import csv
import hashlib
import io
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from course_lib.files import write_whole

MANIFEST = ".course-files.json"


def printable(text: str) -> str:
    """Names and verdicts come from students, and must not steer the terminal."""
    return "".join(char if char.isprintable() else "?" for char in text[:200])


def check_csv_name(path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".txt", ""):
        raise ValueError(f"{path} would hold CSV. Give it a name that ends in .csv.")
    if not path.parent.is_dir():
        raise ValueError(f"There is no folder called {path.parent}.")


def as_csv(rows: Iterable[Sequence[str | int]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(cell) for cell in row] for row in rows)
    # Excel reads a file as UTF-8 only if it starts with the signature.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(cell: str | int) -> str | int:
    """A spreadsheet would run =1+1, turn 007 into 7, and round a long number."""
    if isinstance(cell, int) or not cell or re.fullmatch(r"[1-9][0-9]{0,10}", cell):
        return cell
    return cell if cell[0].isalpha() else f"'{cell}"


def not_ours(path: Path) -> ValueError:
    return ValueError(
        f"{path} exists, and is not a file as this command left it. Nothing was "
        "written. Move it away, or choose another name."
    )


def write_files(files: Mapping[Path, bytes]) -> None:
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)


def replace_own(files: Mapping[Path, bytes], folder: Path) -> None:
    """Replace what an earlier run wrote, unless someone has changed it since.

    `folder` keeps the fingerprints that tell. Its pages that are out of date go.
    """
    ours: list[str] = []
    with suppress(KeyError, OSError, TypeError, ValueError):
        ours = list(json.loads((folder / MANIFEST).read_bytes())["sha256"])
    new = [_fingerprint(content) for content in files.values()]
    for path in files:
        if path.is_symlink() or path.exists() and not _is_among(path, [*ours, *new]):
            raise not_ours(path)
    _remember([*ours, *new], folder)  # first, in case this run is interrupted
    for path in list(folder.rglob("*.html")):
        if path not in files and _is_among(path, ours):
            path.unlink()
    write_files(files)
    _remember(new, folder)


def _fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _is_among(path: Path, fingerprints: list[str]) -> bool:
    return path.is_file() and _fingerprint(path.read_bytes()) in fingerprints


def _remember(fingerprints: list[str], folder: Path) -> None:
    manifest = json.dumps({"version": 1, "sha256": fingerprints})
    write_files({folder / MANIFEST: manifest.encode()})
