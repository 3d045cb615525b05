"""Refuse what is no table, quickly and by name; turn the bytes of text into letters."""

import re
from pathlib import Path

import chardet

MAX_BYTES = 2_000_000_000
# Given a free choice, detectors take one £ or ° among digits for Thai or Chinese.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"]

_OTHER_FORMATS = {
    rb"$": "empty",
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
# Other scripts, read as Western text, give Öåíà, ¼Û¸ñ or MalmÃ¶: runs of accents,
# or signs within a word. Größe, 12 €/m² and µg are in order.
_ACCENT, _SIGN = "[À-ÖØ-öø-ž]", "[¡-©«¬®-´¶-¹»-¿×÷ƒˆ˜‚„†-•‰‹›€™]"
_UNREAD = "\x1b[$]|\ufffd"
_GARBLED = re.compile(
    rf"{_ACCENT}{{3}}|^([^\0-\x7f])(?!\1)[^\0-\x7f]+$|[a-zß-ÿ][À-Þ]|[ƒ†‡ˆ‰‹˜][@-~]"
    rf"|(?![´«„¡¿]){_SIGN}{_ACCENT}|{_ACCENT}(?![´»²³®™]){_SIGN}|[a-z][³¹¿±¶¼][a-z]"
    rf"|{_UNREAD}"
)


class NotATable(ValueError):
    """A file that no argument of read_table could make into a table."""

    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(
            f"{path.name} is not a table: {reason}. A table can be CSV, tab-separated "
            "or space-aligned text, or an Excel workbook."
        )


def check_size(path: Path, size: int) -> None:
    if size > MAX_BYTES:
        raise ValueError(
            f"{path.name} holds {size / 1e6:,.0f} MB, over the size limit of "
            f"{MAX_BYTES / 1e6:,.0f} MB. Save fewer rows or columns to another file."
        )


def first_bytes(path: Path) -> bytes:
    """The start of the file, once it is known that it may be a table."""
    if re.match(r"https?:", str(path)):
        raise ValueError("That is a web address. Download the file and give its path.")
    if not path.exists():
        raise FileNotFoundError(
            f"There is no file {path.name} in {path.absolute().parent}. "
            "Check its name and its folder."
        )
    if not path.is_file():
        raise NotATable(path, "it is a folder" if path.is_dir() else "it is no file")
    check_size(path, path.stat().st_size)
    with path.open("rb") as file:
        start = file.read(256).removeprefix(b"\xef\xbb\xbf")
    for signature, kind in _OTHER_FORMATS.items():
        if re.match(signature, start):
            raise NotATable(path, f"it is {kind}")
    return start


def checked_encoding(path: Path, given: str | None) -> str:
    """Ask chardet about the first part that is not ASCII, and check its answer."""
    with path.open("rb") as file:
        first = file.read(2**16)
        later = (p for p in iter(lambda: file.read(2**16), b"") if not p.isascii())
        part = next(later, first) if first.isascii() else first
        part += b"" if b"\0" in part else file.readline(2**16)
    telling = b"" if part.isascii() and b"\0" not in part else part
    found = given or chardet.detect(telling, include_encodings=ENCODINGS)["encoding"]
    try:
        text = part.decode(found or "utf-8", "replace")
    except LookupError:
        raise ValueError(
            f'encoding must be a name like "cp1251", not {given!r}.'
        ) from None
    if len(re.findall("[\x01-\x08\x0e-\x19]", text[:5000])) > len(text[:5000]) / 50:
        raise NotATable(path, "it holds binary data, not text")
    is_guess = not given and "1252" in str(found)
    words = re.split(r'[\s,;|"/]', text) if telling or "\x1b" in text else []
    odd = [w for w in dict.fromkeys(words) if not w.isascii() or "\x1b" in w]
    garbled = [w for w in odd if re.search(_GARBLED if is_guess else _UNREAD, w)]
    if garbled and 3 * len(garbled) >= len(odd):
        raise ValueError(
            f"The letters in {path.name} come out as {garbled[0][:20]!r}. Name its "
            'encoding: encoding="cp1251" for Russian, "cp932" for Japanese, "gb18030" '
            'or "big5" for Chinese, "cp949" for Korean, "cp1250" for Central Europe, '
            '"cp1252" for Western Europe. Or save it again as "CSV UTF-8".'
        )
    return found or "utf-8"
