"""Each explorer against ipywidgets' `interact`, side by side in one Chromium run.

The peer has the same sliders and the same drawing code, used the usual way: each move
makes a new figure and shows it with the inline backend at its default 100 dpi.

Speed is the median time from a key's `keydown` on the first slider to the first frame
painted with the new picture. A step is one notch further the same way, which an
explorer has asked for ahead. A jump goes to a notch that it has not seen, as in a drag,
so it waits for the kernel. `interact` does the same work for both. The first presses of
a run, while the page is still settling, do not count.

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

    ipywidgets.interact(redraw, **{
        name: ipywidgets.SelectionSlider(options=slider.values, value=slider.start)
        for name, slider in explorer.sliders.items()
    })
"""

MOVES = """
explorer = cl.{name}()
first, *others = explorer.description()["sliders"]
for count in range(1000):
    notches = [count % len(first["values"]), *(other["start"] for other in others)]
    explorer.widget._answer(None, {{"notches": notches}}, [])
"""

STOPWATCH = """cell => {
    cell.scrollIntoView({block: 'end'});
    cell.querySelector('[role=slider], [type=range]').focus();
    window.elapsed = new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error('No new picture came.')), 20_000);
        const once = {capture: true, once: true};
        addEventListener('keydown', key => {
            const stop = () => resolve(performance.now() - key.timeStamp);
            const painted = () => requestAnimationFrame(() => setTimeout(stop));
            const overlay = cell.querySelector('.explorer-overlay')?.shadowRoot;
            const change = new MutationObserver(painted);
            if (overlay) change.observe(overlay, {childList: true});
            else cell.addEventListener('load', painted, once);
        }, once);
    });
}"""


def press(page: Page, cell: ElementHandle, key: str) -> float:
    """Milliseconds from a key press in this cell to its new picture."""
    cell.evaluate(STOPWATCH)
    page.wait_for_timeout(120)  # for the scrolling and the last move to finish
    page.keyboard.press(key)
    return page.evaluate("elapsed")


def steps(page: Page, cell: ElementHandle) -> float:
    return median([press(page, cell, "ArrowRight") for _ in range(PRESSES)][WARM_UP:])


def jumps(page: Page, cell: ElementHandle) -> float:
    """Each press ends on a notch that is neither the start nor one looked ahead to."""
    slider, times = cell.query_selector("[type=range]"), []
    start, last = int(slider.input_value()), int(slider.get_attribute("max"))
    stride = max(2, last // PRESSES)
    for notch in [n for n in range(0, last, stride) if n != start]:
        slider.evaluate("(slider, notch) => { slider.value = notch + 1 }", notch)
        times.append(press(page, cell, "ArrowLeft"))
    return median(times[WARM_UP:])


def speed(lab: lab_driver.Lab) -> dict[str, tuple[float, float, float]]:
    """For each explorer, its median times for a step and a jump, and `interact`'s."""
    sources = [
        f"{way}(cl.{n}())" for n in EXPLORERS for way in 2 * [""] + ["with_interact"]
    ]
    with lab.open(lab.write("speed.ipynb", SET_UP, *sources)) as notebook:
        notebook.run_all()
        page = notebook.page
        cells = iter(page.locator(".jp-CodeCell").element_handles()[1:])
        return {
            name: (
                steps(page, next(cells)),
                jumps(page, next(cells)),
                steps(page, next(cells)),
            )
            for name in EXPLORERS
        }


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
        "| Explorer | Step (ms) | Jump (ms) | `interact` (ms) | Step, times faster "
        "| Jump, times faster | 1,000 moves (MB) | 50 runs (MB) |\n|---"
        + "|--:" * 7
        + "|"
    )
    for name, (moves, runs) in memory().items():
        step, jump, peer = medians[name]
        print(
            f"| `{name}` | {step:.0f} | {jump:.0f} | {peer:.0f} | {peer / step:.1f} "
            f"| {peer / jump:.1f} | {moves:+z.1f} | {runs:+z.1f} |"
        )


if __name__ == "__main__":
    main()
