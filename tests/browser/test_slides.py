"""The keys of a presentation, which the course's settings give to jupyterlab-deck."""

from contextlib import closing

from playwright.sync_api import expect


def test_keys_turn_the_slides_but_not_while_typing(lab):
    name = lab.write("keys.ipynb", "one", "two", "three")
    turns = [("ArrowRight", "two"), ("PageDown", "three"), ("ArrowLeft", "two")]
    turns += [("PageUp", "one"), ("Space", "two"), ("Shift+Space", "one")]

    with lab.open(name) as notebook, closing(notebook.slides()) as presentation:
        next(presentation)
        keyboard = notebook.page.keyboard
        code = notebook.page.locator(".jp-deck-mod-onscreen .cm-content")
        for key, slide in turns:
            keyboard.press(key)
            expect(code).to_have_text(slide)
        code.click()
        for key in ["End", "ArrowLeft", "Space"]:
            keyboard.press(key)
        expect(code).to_have_text("on e")
