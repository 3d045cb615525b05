"""Every lesson as a student runs it and as a teacher presents it."""

import nbformat
import pytest
from playwright.sync_api import expect

from course_lib import locations

PATIENCE = 20_000  # ms


def move(explorer, handle):
    """Press an arrow key on a slider, and see the picture and the words change."""
    overlay, words = explorer.locator("img").last, explorer.locator("[role=status]")
    explorer.scroll_into_view_if_needed()
    handle.focus()
    pixels, source = overlay.screenshot(), overlay.get_attribute("src")
    sentence = words.inner_text()
    now, top = (float(handle.get_attribute(f"aria-value{n}")) for n in ["now", "max"])
    handle.press("ArrowRight" if now < top else "ArrowLeft")
    expect(overlay).not_to_have_attribute("src", source, timeout=PATIENCE)
    expect(words).not_to_have_text(sentence, timeout=PATIENCE)
    overlay.evaluate("image => image.decode()")
    assert overlay.screenshot() != pixels


@pytest.mark.parametrize("lesson", locations.lessons(), ids=lambda path: path.stem)
def test_lesson_runs_answers_its_sliders_and_fits_its_slides(lab, lesson):
    cells = nbformat.read(lesson, 4).cells
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    with lab.open(lesson.name, width=1280, height=720) as notebook:
        page = notebook.page
        notebook.run_all()
        prompts = page.locator(".jp-CodeCell .jp-InputPrompt")
        expect(prompts).to_have_text([f"[{n + 1}]:" for n in range(len(code))])
        explorers = page.locator(".explorer")
        expect(explorers).to_have_count(sum("cl.explore_" in each for each in code))
        for explorer in explorers.all():
            for handle in explorer.get_by_role("slider").all():
                move(explorer, handle)

        shown, cut_off = [], []
        for slide in notebook.slides():
            shown += slide
            opening = cells[slide[0]].source[:50]
            cut_off += [f"{opening!r} is {fault}" for fault in notebook.cut_off()]
            for explorer in page.locator(".jp-deck-mod-onscreen .explorer").all():
                move(explorer, explorer.get_by_role("slider").first)

        assert notebook.error_outputs() == []
        assert notebook.console == []
        kinds = [cell.metadata.get("slideshow", {}).get("slide_type") for cell in cells]
        assert shown == [n for n, k in enumerate(kinds) if k not in ("skip", "notes")]
        assert not cut_off, "\n".join(cut_off)
