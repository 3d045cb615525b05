import json
import tempfile
from pathlib import Path

import pytest

from course_lib.cli.website.publish import RECORD, publish


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def read(folder):
    files = (p for p in folder.rglob("*") if p.is_file() and p.name != RECORD)
    return {p.relative_to(folder).as_posix(): p.read_text() for p in files}


def export(files, folder):
    with tempfile.TemporaryDirectory() as site:
        write(Path(site), files)
        publish(Path(site), folder)


def test_a_second_export_replaces_and_removes_only_its_own(tmp_path):
    write(tmp_path, {"CNAME": "mine", "figures/logo.png": "mine"})
    export({"index.html": "1", "figures/a.png": "1", "old.html": "1"}, tmp_path)
    write(tmp_path, {"old.html": "edited"})
    export({"index.html": "2"}, tmp_path)
    assert read(tmp_path) == {
        "CNAME": "mine",
        "figures/logo.png": "mine",
        "index.html": "2",
        "old.html": "edited",
    }


@pytest.mark.parametrize("name", ["index.html", "a.html", "figures", "a.html/inside"])
def test_nothing_is_written_if_a_file_is_in_the_way(tmp_path, name):
    export({"index.html": "1"}, tmp_path)
    write(tmp_path, {name: "mine"})
    before = read(tmp_path)
    with pytest.raises(FileExistsError, match=name.split("/")[0]):
        export({"index.html": "2", "a.html": "2", "figures/a.png": "2"}, tmp_path)
    assert read(tmp_path) == before


def test_a_record_cannot_claim_a_file_outside_the_folder(tmp_path):
    folder = tmp_path / "site"
    export({"index.html": "same"}, folder)
    write(tmp_path, {"outside": "same"})
    digest = json.loads((folder / RECORD).read_text())["index.html"]
    names = ["../outside", str(tmp_path / "outside")]
    (folder / RECORD).write_text(json.dumps(dict.fromkeys(names, digest)))
    export({"index.html": "same"}, folder)
    assert (tmp_path / "outside").read_text() == "same"


def test_a_damaged_record_is_named(tmp_path):
    write(tmp_path, {RECORD: "{"})
    with pytest.raises(ValueError, match="is damaged"):
        export({"index.html": "1"}, tmp_path)
