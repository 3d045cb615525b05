"""Refuse what is no table, quickly and by name; tell workbooks from text."""

import re
from pathlib import Path

MAX_BYTES = 2_000_000_000

_WORKBOOK = re.compile(rb"PK\x03\x04|\xd0\xcf\x11\xe0")
_OTHER_FORMATS = {
    rb"%PDF": "a PDF document",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture",
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!": "a compressed archive",
    rb"PAR1\x15": "a Parquet file",
    rb"SQLite format": "a database",
    rb"\{\\rtf": "a word-processor document",
    rb'\s*(\{\s*"|\[\s*[\[{])': "JSON or a notebook",
    rb"(?i:\s*<(!doctype|\?xml|html|table))": "a web page or XML",
    rb"version https://git-lfs": "a Git LFS pointer to the data",
}


def not_a_table(path: Path, reason: str) -> ValueError:
    return ValueError(
        f"{path.name} is not a table: {reason}. read_table takes CSV, tab-separated "
        "or space-aligned text, and Excel workbooks."
    )


def check_size(path: Path, size: int) -> None:
    if size > MAX_BYTES:
        raise ValueError(
            f"{path.name} holds {size / 1e6:,.0f} MB, over the size limit of "
            f"{MAX_BYTES / 1e6:,.0f} MB. Save fewer rows or columns to another file."
        )


def check_file(path: Path) -> None:
    if re.match(r"https?:", str(path)):
        raise ValueError("That is a web address. Download the file and give its path.")
    if not path.exists():
        raise FileNotFoundError(
            f"There is no file {path.name} in {path.absolute().parent}. "
            "Check its name and its folder."
        )
    if not path.is_file():
        raise not_a_table(path, "it is a folder" if path.is_dir() else "it is no file")
    check_size(path, path.stat().st_size)
    start = _start(path).removeprefix(b"\xef\xbb\xbf")
    if not start:
        raise not_a_table(path, "it is empty")
    for signature, kind in _OTHER_FORMATS.items():
        if re.match(signature, start):
            raise not_a_table(path, f"it is {kind}")


def is_workbook(path: Path) -> bool:
    return bool(_WORKBOOK.match(_start(path)))


def _start(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(256)
