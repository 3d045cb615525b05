import pytest

from tests.browser import driver


@pytest.fixture(scope="session")
def browser():
    """Playwright's handle on the system's Chromium."""
    if not driver.find_chromium():
        pytest.skip(driver.NO_BROWSER)
    with driver.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def lab(browser):
    """JupyterLab from `course start`: `with lab.open(name) as notebook: ...`."""
    with driver.course_start(browser) as lab:
        yield lab
