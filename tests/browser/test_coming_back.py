"""Explorers and the upload button, when their kernel has gone or the page is new."""

import nbformat
import pytest
from playwright.sync_api import expect

from tools.lab_driver import KERNEL, PANEL

CELLS = ["import course_lib as cl", "cl.explore_cost()", "cl.upload_button()"]


def is_asleep(notebook):
    explorer, upload = notebook.page.locator(".course-live").all()
    expect(explorer).to_contain_text("Run All Cells")
    picture = explorer.get_by_role("img", name="rings of equal cost")
    expect(picture).to_be_visible()
    expect(picture).to_have_js_property("naturalWidth", 1800)
    expect(upload).to_contain_text("Run ")
    expect(notebook.page.locator(".course-live :is(input, button)")).to_have_count(0)
    assert notebook.error_outputs() == []


def is_awake(notebook):
    page = notebook.page
    page.get_by_role("slider", name="Weight w").press("End")
    expect(page.locator(".explorer-words")).to_contain_text("w = $140k")
    expect(page.get_by_role("button", name="Upload a table")).to_be_visible()


@pytest.fixture(scope="module")
def saved(lab):
    """A notebook that was run and saved, and whose kernel has stopped."""
    with lab.open(lab.write("saved.ipynb", *CELLS)) as notebook:
        notebook.run_all()
        notebook.save()
        notebook.page.reload()  # while its kernel still runs
        is_awake(notebook)
    return "saved.ipynb"


def test_a_trusted_notebook_sleeps_and_wakes_with_its_kernel(lab, saved):
    with lab.open(saved) as notebook:
        page = notebook.page
        assert page.evaluate(f"({PANEL}).content.widgets.every(c => c.model.trusted)")
        is_asleep(notebook)
        for stop in ["restart()", "requestExecute({code: 'import os; os._exit(1)'})"]:
            notebook.run_all()
            is_awake(notebook)
            page.evaluate(f"async () => void await {KERNEL}.{stop}")
            is_asleep(notebook)
        page.get_by_role("dialog").get_by_role(
            "button"
        ).click()  # "appears to have died"
        notebook.wait_until_idle()
        notebook.run_all()
        is_awake(notebook)
        page.evaluate(f"({PANEL}).sessionContext.shutdown()")
        is_asleep(notebook)


def test_a_copy_from_elsewhere_is_not_woken_by_another_notebooks_kernel(lab, saved):
    copy = nbformat.read(lab.folder / saved, 4)
    copy.cells[0].source += "  # changed, so no longer trusted"
    nbformat.write(copy, lab.folder / "copy.ipynb")
    with lab.open("copy.ipynb") as notebook:
        page = notebook.page
        assert not page.evaluate(f"({PANEL}).content.widgets[1].model.trusted")
        is_asleep(notebook)
        notebook.command("docmanager:open", path=saved)
        notebook.wait_for_kernel()
        notebook.run_all()
        is_awake(notebook)
        expect(page.locator(".course-live > .asleep")).to_have_count(2)
