"""Save every lesson as JupyterLab shows it, a window at a time, to be looked at.

    python tools/screenshots.py FOLDER [LESSON ...] [--slides] [--solved]

Pages are 1366×768, in the light and the dark theme. Slides are 1280×720.
"""

import argparse
import itertools
from pathlib import Path

from course_lib import locations
from tools import lab_driver

SCROLLER = "document.querySelector('.jp-Notebook .jp-WindowedPanel-outer')"
LAST_CELL = "[...document.querySelectorAll('.jp-Cell')].at(-1)"


def save_pages(notebook: lab_driver.Notebook, stem: Path) -> None:
    page = notebook.page
    for theme in ["Dark", "Light"]:  # ends as it began
        notebook.command("apputils:change-theme", theme=f"JupyterLab {theme}")
        page.locator(f"body[data-jp-theme-name$={theme}]").wait_for(state="attached")
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        for number in itertools.count(1):
            page.evaluate(
                f"{SCROLLER}.scrollTop = {560 * (number - 1)}"
            )  # they overlap
            page.screenshot(path=f"{stem}_{theme.lower()}_{number:02}.png")
            if page.evaluate(f"{LAST_CELL}.getBoundingClientRect().bottom") < 740:
                break


def save_slides(notebook: lab_driver.Notebook, stem: Path) -> None:
    notebook.page.set_viewport_size({"width": 1280, "height": 720})
    for number, _ in enumerate(notebook.slides(), start=1):
        path = f"{stem}_slide_{number:02}.png"
        notebook.page.screenshot(path=path, animations="disabled")
        for fault in notebook.cut_off():
            print(f"{path} is {fault}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("lessons", nargs="*", help="such as 06 07 (default: all)")
    parser.add_argument("--slides", action="store_true", help="slides, not pages")
    parser.add_argument("--solved", action="store_true", help="with exercises done")
    args = parser.parse_args()
    save = save_slides if args.slides else save_pages
    options = ["--solved"] if args.solved else []
    with (
        lab_driver.chromium() as browser,
        lab_driver.course_start(browser, *options) as lab,
    ):
        for lesson in locations.lessons():
            if lesson.name.startswith(tuple(args.lessons) or ""):
                with lab.open(lesson.name) as notebook:
                    notebook.run_all()
                    save(notebook, args.folder / lesson.name[:2])


if __name__ == "__main__":
    main()
