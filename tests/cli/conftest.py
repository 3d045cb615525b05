import nbformat
import pytest
from nbformat import v4

from course_lib import locations


@pytest.fixture
def add_lesson(tmp_path, monkeypatch):
    """Swaps the course for an empty one, and gives a way to add lessons to it."""
    course = tmp_path / "course"
    course.mkdir()
    monkeypatch.setattr(locations, "NOTEBOOKS", course)
    monkeypatch.chdir(tmp_path)

    def add(name, *cells):
        nbformat.write(v4.new_notebook(cells=list(cells)), course / name)

    return add
