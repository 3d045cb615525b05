"""How long does a student wait for a verdict?

`check` is timed on each exercise's solution and on every wrong mutant from
mutants.py, loops included, as the best of three calls. The slowest are those for which
every explanation is tried and none fits. The peer is the least that any checker can do:
run a notebook cell that calls `numpy.testing.assert_allclose` and shows its traceback.
"""

import contextlib
import io
import statistics
import timeit
from functools import partial

from IPython.core.interactiveshell import InteractiveShell
from mutants import define, wrong_mutants

import course_lib as cl
from course_lib.exercises.catalogue import exercises, solution_source


def milliseconds(work: partial) -> float:
    return 1000 * min(timeit.repeat(work, number=1, repeat=3))


def main() -> None:
    print("| Exercise | Pass, ms | Wrong, median ms | Wrong, slowest ms |")
    print("|---|---:|---:|---:|")
    for name in exercises():
        right = milliseconds(
            partial(cl.check, name, define(name, solution_source(name)))
        )
        wrong = [
            milliseconds(partial(cl.check, name, function))
            for _, function, _ in wrong_mutants(name)
        ]
        median = statistics.median(wrong)
        print(f"| {name} | {right:.0f} | {median:.0f} | {max(wrong):.0f} |")

    shell = InteractiveShell.instance()
    cell = "import numpy as np; np.testing.assert_allclose(45, 5)"
    with contextlib.redirect_stdout(io.StringIO()):
        peer = milliseconds(partial(shell.run_cell, cell))
    print(f"| a failing `assert_allclose` | | {peer:.0f} | |")


if __name__ == "__main__":
    main()
