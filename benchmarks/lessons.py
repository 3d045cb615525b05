"""Time and peak memory of each lesson, beside an empty kernel.

Each run starts a fresh kernel, executes every cell and shuts down. The empty kernel
only imports pandas and pyplot. Times are the median of three runs; memory is the
kernel's own peak resident size. Linux and macOS only.
"""

import statistics
import sys
import time

import nbformat
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from course_lib.locations import lessons

PEAK = "import resource; print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"
BYTES_PER_UNIT = 1 if sys.platform == "darwin" else 1024


def measure(notebook: nbformat.NotebookNode) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    notebook.cells.append(new_code_cell(PEAK))
    times = []
    for _ in range(3):
        started = time.perf_counter()
        NotebookClient(notebook, kernel_name="python3").execute()
        times.append(time.perf_counter() - started)
    peak = int(notebook.cells[-1].outputs[0].text) * BYTES_PER_UNIT
    return statistics.median(times), peak / 1e6


def main() -> None:
    imports = new_code_cell("import pandas, matplotlib.pyplot")
    empty, peak = measure(new_notebook(cells=[imports]))
    print("| Lesson | Seconds | × empty kernel | Peak MB |\n|---|--:|--:|--:|")
    print(f"| empty kernel | {empty:.1f} | 1.0 | {peak:.0f} |")
    for path in lessons():
        seconds, peak = measure(nbformat.read(path, as_version=4))
        print(f"| {path.stem} | {seconds:.1f} | {seconds / empty:.1f} | {peak:.0f} |")


if __name__ == "__main__":
    main()
