import nbformat
import pytest
from nbclient import NotebookClient

from course_lib import locations
from course_lib.cli.main import main
from course_lib.exercises.records import read_records


def exercises(lesson):
    cells = nbformat.read(lesson, 4).cells
    return sum("exercise" in cell.metadata.get("tags", []) for cell in cells)


@pytest.mark.parametrize(
    "lesson", list(filter(exercises, locations.lessons())), ids=lambda path: path.stem
)
def test_a_solved_copy_passes_every_check(lesson, tmp_path):
    main(["start", str(tmp_path), "--solved", "--no-launch"])
    copy = tmp_path / lesson.name
    notebook = nbformat.read(copy, 4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    nbformat.write(notebook, copy)
    results = [record.result for record in read_records(copy)]
    assert len(results) >= exercises(lesson)
    assert set(results) == {"passed"}
