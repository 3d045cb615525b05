import nbformat
import pytest

from course_lib import locations
from course_lib.cli.editions import as_file, fresh_copy
from course_lib.exercises.progress import tasks
from course_lib.exercises.records import read_notebook


@pytest.mark.parametrize("number", sorted({task.lesson for task in tasks()}))
def test_a_solved_copy_passes_every_task_of_its_lesson(number, run_notebook):
    copy = as_file(fresh_copy(locations.lessons()[number], solved=True))
    notebook = run_notebook(nbformat.reads(copy.decode(), 4))
    records = read_notebook(nbformat.writes(notebook).encode())
    assert {(r.task, r.hunt): r.result for r in records} == {
        task.key: "passed" for task in tasks() if task.lesson == number
    }
