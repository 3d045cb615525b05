import os
from pathlib import Path

import pytest
from hypothesis import settings

from course_lib.exercises.logbook import own_logbook

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference_data():
    """The folder of public files with known answers; see docs/developing.md."""
    folder = os.environ.get("COURSE_REFERENCE_DATA")
    if not folder:
        pytest.skip("COURSE_REFERENCE_DATA is not set; see docs/developing.md")
    return Path(folder)


@pytest.fixture(autouse=True)
def no_earlier_attempts(monkeypatch):
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    monkeypatch.delenv("COURSE_PROGRESS", raising=False)
    own_logbook.cache_clear()
