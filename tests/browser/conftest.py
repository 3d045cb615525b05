import pytest
from playwright.sync_api import expect

from tools import lab_driver

expect.set_options(timeout=30_000)  # ms; the machine may be busy


@pytest.fixture(scope="session")
def browser():
    """Playwright's handle on the system's Chromium."""
    if not lab_driver.find_chromium():
        pytest.skip(lab_driver.NO_BROWSER)
    with lab_driver.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def lab(browser):
    """JupyterLab from `course start`: `with lab.open(name) as notebook: ...`."""
    with lab_driver.course_start(browser) as lab:
        yield lab
