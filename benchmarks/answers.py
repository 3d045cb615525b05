"""Score a file of answers, in the form of those in tests/exercises/answers.

    python benchmarks/answers.py FILE [--show]

Each answer is typed into its own lesson, after that lesson's cells have run. Only
whether its label is "right" is used. `--show` prints every verdict under its answer, so
that a reader can judge whether each named cause is true. An error that is only shown,
and not explained, does not count as named.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

import course_lib as cl

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "exercises"))
from student import define_in_lesson, read_answers  # noqa: E402


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--show", action="store_true")
    options = parser.parse_args()
    totals: Counter[str] = Counter()
    for number, (name, label, body) in enumerate(read_answers(options.file)):
        verdict = cl.check(name, define_in_lesson(name, body))
        if label.split()[0] == "right":
            outcome = "right, passed" if verdict.passed else "RIGHT, REJECTED"
        elif verdict.passed:
            outcome = "WRONG, PASSED"
        else:
            named = verdict.mistake not in (None, "raises")
            outcome = "wrong, named" if named else "wrong, not named"
        totals[outcome] += 1
        if options.show or outcome.isupper():
            text = str(verdict).split("The example, to try")[0].strip()
            print(f"== {number} {name} {label}\n{body}\n-- {outcome}: {text}\n")
    for outcome, count in sorted(totals.items()):
        print(f"{count:5} {outcome}")


if __name__ == "__main__":
    main()
