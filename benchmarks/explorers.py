"""Each explorer against ipywidgets' `interact`, side by side in one Chromium run.

The peer has the same sliders and the same drawing code, used the usual way: each move
makes a new figure and shows it with the inline backend at its default 100 dpi.

Speed is the median time from an arrow key's `keydown` on the first slider to the first
frame painted after the new picture has loaded. The two take turns at runs of presses;
the first presses of a run, while the page is still settling, count for neither.

Memory is the growth of a kernel's resident size, from just after the explorer is first
shown, over 1,000 moves of its first slider and then over 50 more runs of its cell.

    python benchmarks/explorers.py [NAME ...]
"""

import subprocess
import sys
from statistics import median

import psutil
from jupyter_client.manager import start_new_kernel
from playwright.sync_api import ElementHandle, Page

import course_lib as cl
from tools import lab_driver

EXPLORERS = sys.argv[1:] or [name for name in dir(cl) if name.startswith("explore_")]
PRESSES, WARM_UP = 9, 2  # in each run

SET_UP = """
%matplotlib inline
import ipywidgets, matplotlib.pyplot
import course_lib as cl

def with_interact(explorer):
    def redraw(**values):
        scene = explorer.draw()
        print(scene.move(**values))
        display(scene.figure)

    traits = ["value", "min", "max", "step"]
    ipywidgets.interact(redraw, **{
        name: type(control)(**{trait: getattr(control, trait) for trait in traits})
        for name, control in explorer.controls.items()
    })
"""

MOVES = """
control = next(iter(cl.{name}().controls.values()))
for count in range(1000):
    notch = control.min + count % 60 * control.step
    control.value = control.base**notch if hasattr(control, "base") else notch
"""

STOPWATCH = """cell => {
    cell.scrollIntoView({block: 'end'});
    cell.querySelector('[role=slider]').focus();
    window.elapsed = new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error('No new picture came.')), 20_000);
        const once = {capture: true, once: true};
        addEventListener('keydown', key => cell.addEventListener('load', () => {
            const stop = () => resolve(performance.now() - key.timeStamp);
            requestAnimationFrame(() => setTimeout(stop));
        }, once), once);
    });
}"""


def press(page: Page, cell: ElementHandle, key: str) -> float:
    """Milliseconds from a key press in this cell to its new picture."""
    cell.evaluate(STOPWATCH)
    page.wait_for_timeout(120)  # for the scrolling and the last move to finish
    page.keyboard.press(key)
    return page.evaluate("elapsed")


def speed(lab: lab_driver.Lab) -> dict[str, tuple[float, float]]:
    """For each explorer, its median time and that of `interact`."""
    sources = [f"{way}(cl.{n}())" for n in EXPLORERS for way in ["", "with_interact"]]
    medians = {}
    with lab.open(lab.write("speed.ipynb", SET_UP, *sources)) as notebook:
        notebook.run_all()
        page = notebook.page
        cells = page.locator(".jp-CodeCell").element_handles()
        for name, *pair in zip(EXPLORERS, cells[1::2], cells[2::2], strict=True):
            times: list[list[float]] = [[], []]
            for key in ["ArrowRight", "ArrowLeft"]:
                for cell, kept in zip(pair, times, strict=True):
                    kept += [press(page, cell, key) for _ in range(PRESSES)][WARM_UP:]
            medians[name] = median(times[0]), median(times[1])
    return medians


def memory() -> dict[str, tuple[float, float]]:
    """For each explorer, the megabytes gained over moves and over runs of its cell."""
    manager, client = start_new_kernel(stderr=subprocess.DEVNULL)
    kernel, growth = psutil.Process(manager.provisioner.pid), {}

    def size_after(*sources: str) -> float:
        for source in sources:
            reply = client.execute_interactive(source, output_hook=lambda _: None)
            if reply["content"]["status"] != "ok":
                raise RuntimeError(reply["content"]["evalue"])
        return kernel.memory_info().rss / 1e6

    try:
        for name in EXPLORERS:
            shown = size_after("import course_lib as cl", f"cl.{name}()")
            moved = size_after(MOVES.format(name=name))
            growth[name] = moved - shown, size_after(*50 * [f"cl.{name}()"]) - moved
    finally:
        manager.shutdown_kernel(now=True)
    return growth


def main() -> None:
    with lab_driver.chromium() as browser, lab_driver.course_start(browser) as lab:
        medians = speed(lab)
    print(
        "| Explorer | Ours (ms) | `interact` (ms) | Times faster "
        "| 1,000 moves (MB) | 50 runs (MB) |\n|---|--:|--:|--:|--:|--:|"
    )
    for name, (moves, runs) in memory().items():
        ours, peer = medians[name]
        print(
            f"| `{name}` | {ours:.0f} | {peer:.0f} | {peer / ours:.1f} "
            f"| {moves:+z.1f} | {runs:+z.1f} |"
        )


if __name__ == "__main__":
    main()
