import nbformat
import pytest

from course_lib.locations import lessons


@pytest.fixture(params=lessons(), ids=lambda path: path.stem)
def lesson_path(request):
    return request.param


@pytest.fixture
def lesson(lesson_path):
    return nbformat.read(lesson_path, as_version=4)
