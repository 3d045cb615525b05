import csv
import json
import re

import nbformat
import pytest
from nbclient import NotebookClient

from course_lib.cli.main import main
from course_lib.exercises.records import KEY


def hand_in(path, *records):
    """A notebook of the course with these verdicts: (exercise, result, mistakes)."""
    cells = [{"source": "import course_lib as cl", "outputs": []}]
    for exercise, result, *mistakes in records:
        saved = {"exercise": exercise, "hunt": False, "result": result}
        saved["mistakes"] = {mistake: f"said of {mistake}" for mistake in mistakes}
        cells.append({"outputs": [{"metadata": {KEY: saved}}]})
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"cells": cells}))


@pytest.fixture
def run(tmp_path, capsys):
    """Report on tmp_path; give what is printed, and the CSV's rows by student."""

    def run_report():
        main(["report", str(tmp_path), "--csv", str(tmp_path / "out.csv")])
        with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = {row.pop("student"): row for row in csv.DictReader(file)}
        return capsys.readouterr().out, rows

    return run_report


def test_from_a_real_kernel_to_the_report(tmp_path, run):
    sources = [
        "import course_lib as cl",
        "cl.check('cost', lambda X, y, theta: 2 * cl.cost(X, y, theta))",
        "cl.check('cost', lambda X, y, theta: exit())",
        "cl.check('cost', cl.cost)",
        "cl.check('r_squared', lambda y, p: max(0, cl.r_squared(y, p)), hunt=True)",
    ]
    notebook = nbformat.v4.new_notebook()
    notebook.cells = [nbformat.v4.new_code_cell(source) for source in sources]
    NotebookClient(notebook, kernel_name="python3").execute()
    del notebook.cells[1:3]  # as when one cell is run again and again
    nbformat.write(notebook, tmp_path / "zoë.ipynb")

    text, rows = run()
    assert rows["zoë"] == {
        "cost": "passed",
        "bug hunt: r_squared": "not yet",
        "mistakes": "cost: exits; cost: no_half",
    }
    assert "your cost is twice what it should be" in text and "clipped" not in text
    assert "not proof for grading" in text


def test_students_are_counted_once_at_any_depth(tmp_path, run):
    hand_in(tmp_path / "a/week 1/x.ipynb", ("cost", "passed", "no_half"))
    hand_in(tmp_path / "a/x copy.IPYNB", ("cost", "not yet", "no_half", "broadcast"))
    hand_in(tmp_path / "a/.ipynb_checkpoints/x.ipynb", ("gradient", "passed"))
    hand_in(tmp_path / "b.txt", ("cost", "not yet", "no_half"), ("predict", "passed"))
    hand_in(tmp_path / "c/00.ipynb")
    text, rows = run()
    assert {name: (row["predict"], row["cost"]) for name, row in rows.items()} == {
        "a": ("no verdict", "passed"),
        "b": ("passed", "not yet"),
        "c": ("no verdict", "no verdict"),
    }
    assert "gradient" not in text and "Skipped" not in text
    assert re.findall(r"(\d) +(\d) +cost, (\w+)", text) == [
        ("2", "1", "no_half"),
        ("1", "0", "broadcast"),
    ]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b'{"cells": [',
        b"\xff\xfe\xfa",
        b"[1]",
        b"[" * 100_000,
        b'{"cells": [1]}',
        b'{"cells": [{"source": "print(1)"}]}',
        b'{"cells": [{"outputs": [{"metadata": {"course_verdict": {"result": 1}}}]}]}',
    ],
    ids=range(8),
)
def test_a_broken_or_foreign_notebook_is_named_and_skipped(tmp_path, run, content):
    hand_in(tmp_path / "a.ipynb", ("cost", "passed"))
    (tmp_path / "odd.ipynb").write_bytes(content)
    text, rows = run()
    assert "Skipped odd.ipynb: it is" in text and list(rows) == ["a"]


def test_students_text_stays_text(tmp_path, run):
    for name in ["=1+1", "@a", "-b", "007", "o'neil, jo"]:
        hand_in(tmp_path / name / "x.ipynb", ("=cmd\x1b[2J", "not yet", "\x1b[31m"))
    text, rows = run()
    assert set(rows) == {"'=1+1", "'@a", "'-b", "'007", "o'neil, jo"}
    assert rows["'007"] == {"'=cmd?[2J": "not yet", "mistakes": "'=cmd?[2J: ?[31m"}
    assert "\x1b" not in text


def test_nothing_to_report(tmp_path, run):
    with pytest.raises(SystemExit, match="no notebook of this course"):
        run()
    with pytest.raises(SystemExit, match="no folder called"):
        main(["report", str(tmp_path / "absent")])
    hand_in(tmp_path / "a.ipynb")
    assert "No verdict is saved" in run()[0]
