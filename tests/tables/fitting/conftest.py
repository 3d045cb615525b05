import pytest

import course_lib as cl


@pytest.fixture
def houses():
    return cl.load_houses()
