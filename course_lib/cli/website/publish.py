"""Puts a built site into a folder that may hold other people's files."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from course_lib.files import write_whole

RECORD = ".course-export.json"  # each file that an export wrote, with its digests
VERSION = 2


def publish(site: Path, folder: Path) -> None:
    """Copy `site` into `folder`, replacing or removing only our unedited files."""
    folder = folder.resolve()
    files = (path for path in site.rglob("*") if path.is_file())
    new = {path.relative_to(site).as_posix(): [_digest(path)] for path in files}
    old = _read_record(folder / RECORD)
    either = {name: old.get(name, []) + new.get(name, []) for name in old | new}

    def is_ours(name: str) -> bool:
        path = folder / name
        inside = path == path.resolve() and path.is_relative_to(folder)
        return inside and path.is_file() and _digest(path) in either[name]

    in_the_way = [n for n in new if not is_ours(n) and not _is_free(folder / n)]
    if in_the_way:
        raise FileExistsError(
            f"nothing was written, because {folder} holds files that an export did "
            f"not write or that were edited since: {', '.join(sorted(in_the_way))}. "
            "Move them, or choose another folder."
        )
    # Wherever this stops, each file is the old or the new one, and both are on record.
    folder.mkdir(parents=True, exist_ok=True)
    _write_record(folder, either)
    for name in sorted(new, key=lambda name: name.endswith(".html")):  # pages last
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, (site / name).read_bytes())
    for name in filter(is_ours, old.keys() - new.keys()):
        (folder / name).unlink()
        with suppress(OSError):  # it holds other files
            (folder / name).parent.rmdir()
    _write_record(folder, new)


def _write_record(folder: Path, files: dict[str, list[str]]) -> None:
    record = json.dumps({"version": VERSION, "files": files}, indent=1, sort_keys=True)
    write_whole(folder / RECORD, record.encode())


def _read_record(record: Path) -> dict[str, list[str]]:
    try:
        saved = json.loads(record.read_bytes()) if record.exists() else {}
        if "version" not in saved:  # format 1 gives each file one digest
            return {name: [digest] for name, digest in saved.items()}
        if saved["version"] == VERSION:
            return {name: list(digests) for name, digests in saved["files"].items()}
    except (AttributeError, KeyError, TypeError, ValueError):
        raise ValueError(f"{record} is damaged. Delete it, and try again.") from None
    raise ValueError(
        f"a newer edition of the course wrote {record.parent}. "
        "Export with that edition, or choose another folder."
    )


def _is_free(path: Path) -> bool:
    blocked = path.exists() or any(parent.is_file() for parent in path.parents)
    return path.resolve() == path and not blocked


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
