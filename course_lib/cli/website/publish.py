"""Puts a built site into a folder that may hold other people's files."""

import hashlib
import json
import shutil
from pathlib import Path

RECORD = ".course-export.json"  # each file that an export wrote, with its digest


def publish(site: Path, folder: Path) -> None:
    """Copy `site` into `folder`, replacing or removing only our unedited files."""
    folder = folder.resolve()
    files = (path for path in site.rglob("*") if path.is_file())
    new = {path.relative_to(site).as_posix(): _digest(path) for path in files}
    old = _read_record(folder / RECORD)

    def is_ours(name: str) -> bool:
        path = folder / name
        inside = path == path.resolve() and path.is_relative_to(folder)
        digests = (old.get(name), new.get(name))
        return inside and path.is_file() and _digest(path) in digests

    in_the_way = [n for n in new if not is_ours(n) and not _is_free(folder / n)]
    if in_the_way:
        raise FileExistsError(
            f"nothing was written, because {folder} holds files that an export did "
            f"not write or that were edited since: {', '.join(sorted(in_the_way))}. "
            "Move them, or choose another folder."
        )
    for name in filter(is_ours, old.keys() - new.keys()):
        (folder / name).unlink()
    for name in new:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, folder / name)
    (folder / RECORD).write_text(json.dumps(new, indent=1, sort_keys=True))


def _read_record(record: Path) -> dict[str, str]:
    try:
        return dict(json.loads(record.read_bytes())) if record.exists() else {}
    except (TypeError, ValueError):
        raise ValueError(f"{record} is damaged. Delete it, and try again.") from None


def _is_free(path: Path) -> bool:
    blocked = path.exists() or any(parent.is_file() for parent in path.parents)
    return path.resolve() == path and not blocked


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
