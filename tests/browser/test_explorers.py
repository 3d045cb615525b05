"""What only a browser can show about the explorers' mechanism."""

import base64
import io
import re

import nbformat
import numpy as np
import pytest
from PIL import Image, ImageFilter
from playwright.sync_api import expect

import course_lib as cl

PATIENCE = 20_000  # ms

STALLS_AND_BREAKS = """
import time
from pathlib import Path
from course_lib.explorers.explorer import Explorer, slider
from course_lib.explorers.scene import Scene, wide_figure

seen = []

def move(x):
    while Path('hold').exists():
        time.sleep(0.02)
    seen.append(1 / (x - 1))
    return f"At {x} after {len(seen)} moves"

Explorer(lambda: Scene(wide_figure("Slow"), "Blank.", move), x=slider("x", 0, 0, 500))
"""


@pytest.fixture(scope="module")
def notebook(lab):
    sources = ["import course_lib as cl", "cl.explore_cost()"]
    sources += ["cl.explore_learning_rate()", STALLS_AND_BREAKS]
    with lab.open(lab.write("explorers.ipynb", *sources)) as notebook:
        notebook.run_all()
        expect(notebook.page.locator(".explorer")).to_have_count(3, timeout=PATIENCE)
        yield notebook


def says(explorer, words):
    expect(explorer.locator(".explorer-words")).to_contain_text(words, timeout=PATIENCE)


def test_the_two_layers_together_look_like_the_still_picture(notebook):
    picture = notebook.page.locator(".explorer-picture").first
    live = Image.open(io.BytesIO(picture.screenshot()))
    still = base64.b64decode(cl.explore_cost().still[0]["image/png"])
    still = Image.open(io.BytesIO(still)).convert("RGB").resize(live.size)
    blur = ImageFilter.GaussianBlur(2)
    live, still = (np.asarray(i.convert("L").filter(blur), int) for i in (live, still))
    below_titles = slice(62, None)  # their font is the browser's
    assert np.abs(live - still)[below_titles].max() < 40
    expect(picture.get_by_role("img", name="rings of equal cost")).to_be_visible()


def test_play_goes_through_the_steps_from_the_keyboard(notebook):
    explorer = notebook.page.locator(".explorer").nth(1)
    says(explorer, "At step 30,")
    explorer.get_by_role("slider").last.focus()
    for key in ["Tab", "Tab", "Enter"]:  # past the number, to the play button
        notebook.page.keyboard.press(key)
    says(explorer, re.compile(r"At step [12]?\d,"))  # it starts again
    says(explorer, "At step 30,")
    explorer.get_by_role("button").nth(1).press("Enter")  # stop
    says(explorer, "At step 0,")


def test_an_error_is_shown_and_a_fast_drag_leaves_no_backlog(lab, notebook):
    explorer, mouse = notebook.page.locator(".explorer").last, notebook.page.mouse
    handle = explorer.get_by_role("slider")
    handle.press("ArrowRight")
    says(explorer, "ZeroDivisionError")

    handle.hover()
    track = explorer.locator(".noUi-base").bounding_box()
    (lab.folder / "hold").touch()
    mouse.down()
    mouse.move(track["x"] + track["width"] + 20, track["y"], steps=20)
    mouse.up()
    (lab.folder / "hold").unlink()
    says(explorer, "At 500 ")
    notebook.wait_until_idle()
    # Two to build it, the one that was held up, and the last.
    expect(explorer.get_by_role("status")).to_have_text("At 500 after 4 moves")


def test_a_cell_run_again_starts_afresh_and_is_still_live(notebook):
    explorer = notebook.page.locator(".explorer").first
    explorer.get_by_role("slider").first.press("End")
    says(explorer, "w = $140k")
    notebook.page.locator(".jp-CodeCell .jp-InputPrompt").nth(1).click()
    notebook.command("notebook:run-cell")
    says(explorer, "w = $0 ")
    explorer.get_by_role("slider").first.press("ArrowRight")
    says(explorer, "w = $2k")
    assert notebook.console == []


def test_a_saved_notebook_from_elsewhere_shows_the_still_picture(lab):
    data, metadata = cl.explore_cost()._repr_mimebundle_()
    path = lab.folder / lab.write("saved.ipynb", "cl.explore_cost()")
    saved = nbformat.read(path, 4)
    output = nbformat.v4.new_output("display_data", data, metadata=metadata)
    saved.cells[0].outputs = [output]
    nbformat.write(saved, path)
    with lab.open(path.name) as notebook:
        picture = notebook.page.locator(".jp-RenderedImage img")
        expect(picture).to_have_js_property("naturalWidth", 1800)
        assert notebook.error_outputs() == []
