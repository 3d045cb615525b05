"""lessons-1.0 holds the notebooks of release 1.0, with only the text of each output."""

from pathlib import Path

import nbformat
import pytest

LESSONS = sorted((Path(__file__).parent / "lessons-1.0").glob("*.json"))


@pytest.fixture(params=LESSONS, ids=lambda path: path.stem)
def released(request):
    return nbformat.read(request.param, 4)


@pytest.fixture
def old_course(tmp_path):
    """A student's folder, as release 1.0 made it and Run All left it."""
    for lesson in LESSONS:
        (tmp_path / f"{lesson.stem}.ipynb").write_bytes(lesson.read_bytes())
    return tmp_path
