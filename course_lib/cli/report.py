"""`course report`: where a class is stuck, from the verdicts saved in its notebooks."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from course_lib.exercises.catalogue import exercises
from course_lib.exercises.records import RESULTS, Record, read_records
from course_lib.tables.progress import progress

HUNT = "bug hunt: "
NO_VERDICT = "no verdict"
MISTAKES_SHOWN = 15
CAUTION = (
    "Saved verdicts are feedback, not proof for grading: a student can edit them, "
    "or copy the solution."
)


@dataclass
class Student:
    results: dict[str, str] = field(default_factory=dict)  # the best for each item
    # What the verdict said, by exercise and id of the mistake.
    mistakes: dict[tuple[str, str], str] = field(default_factory=dict)

    def add(self, record: Record) -> None:
        item = (HUNT if record.hunt else "") + _printable(record.exercise)
        so_far = self.results.get(item, RESULTS[0])
        self.results[item] = max(so_far, record.result, key=RESULTS.index)
        for mistake, words in record.mistakes.items():
            self.mistakes[item, _printable(mistake)] = _printable(words)


def report(folder: Path, csv: Path | None) -> None:
    if not folder.is_dir():
        raise ValueError(f"There is no folder called {folder}.")
    students, skipped = _read_class(folder)
    for line in skipped:
        print(line)
    if not students:
        raise ValueError(f"There is no notebook of this course in {folder}.")
    table = _results(students)
    hunts = table.filter(regex=f"^{HUNT}")
    sections = {
        "Exercises": _grid(table.drop(columns=hunts.columns)),
        "Bug hunt": _grid(hunts.rename(columns=lambda item: item.removeprefix(HUNT))),
        f"The class of {len(students)}": _totals(table),
        "Most common mistakes": _common_mistakes(students),
    }
    for title, text in sections.items():
        if text:
            print(f"\n{title}\n{'-' * len(title)}\n{text}")
    print(f"\n{CAUTION}")
    if csv:
        _write_csv(table, students, csv)
        print(f"The table is in {csv}.")


def _printable(text: str) -> str:
    """Names and verdicts come from students, and must not steer the terminal."""
    return "".join(char if char.isprintable() else "?" for char in text[:200])


def _handed_in(folder: Path) -> Iterator[Path]:
    """Notebooks under any name, and archives, but not the copies that tools leave."""
    for path in sorted(folder.rglob("*")):
        parts = set(path.relative_to(folder).parts)
        if parts & {".ipynb_checkpoints", "__MACOSX", ".venv"} or not path.is_file():
            continue
        if path.suffix.lower() in (".ipynb", ".zip") or _starts_as_notebook(path):
            yield path


def _starts_as_notebook(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            start = file.read(100)
    except OSError:
        return True  # so that it is named
    return start.lstrip().startswith(b"{") and b'"cells"' in start


def _read_class(folder: Path) -> tuple[dict[str, Student], list[str]]:
    students: dict[str, Student] = {}
    skipped = []
    paths = list(_handed_in(folder))
    with progress("Reading", len(paths), "notebooks") as bar:
        for path in paths:
            bar.update()
            where = path.relative_to(folder)
            try:
                if path.suffix.lower() == ".zip":
                    raise ValueError("it is an archive; unpack it first")
                records = read_records(path)
            except ValueError as reason:
                skipped.append(f"Skipped {_printable(str(where))}: {reason}.")
                continue
            name = where.parts[0] if len(where.parts) > 1 else path.stem
            student = students.setdefault(_printable(name), Student())
            for record in records:
                student.add(record)
    return dict(sorted(students.items(), key=lambda s: s[0].casefold())), skipped


def _results(students: dict[str, Student]) -> pd.DataFrame:
    """A row for each student, and a column for each item that anyone has checked."""
    order = [prefix + name for prefix in ("", HUNT) for name in exercises()]
    seen = {item for student in students.values() for item in student.results}
    items = [item for item in order if item in seen] + sorted(seen.difference(order))
    rows = [
        [student.results.get(item, NO_VERDICT) for item in items]
        for student in students.values()
    ]
    return pd.DataFrame(rows, index=list(students), columns=items)


def _grid(table: pd.DataFrame) -> str:
    if table.empty:
        return ""
    grid = table.replace({"not attempted": "-", NO_VERDICT: "?"}).to_string()
    return f"{grid}\n(- not attempted, ? no saved verdict)"


def _totals(table: pd.DataFrame) -> str:
    if table.empty:
        return "No verdict is saved. The checks must be run before a notebook is saved."
    results = [*reversed(RESULTS), NO_VERDICT]
    return pd.DataFrame({each: (table == each).sum() for each in results}).to_string()


def _common_mistakes(students: dict[str, Student]) -> str:
    """Each student counts once for a mistake, however often they made it."""
    wordings: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    stuck: Counter[tuple[str, str]] = Counter()
    for student in students.values():
        for key, words in student.mistakes.items():
            wordings[key][words] += 1
            stuck[key] += student.results[key[0]] != "passed"
    if not wordings:
        return "None is recorded."
    ranked = sorted(wordings, key=lambda key: (-wordings[key].total(), key))
    lines = ["made by  still stuck  mistake"]
    for key in ranked[:MISTAKES_SHOWN]:
        (usual, _), *others = wordings[key].most_common()
        said = f'"{usual}"' + (", or the like" if others else "")
        count = wordings[key].total()
        lines.append(f"{count:>7}  {stuck[key]:>11}  {key[0]}, {key[1]}: {said}")
    if rarer := len(ranked[MISTAKES_SHOWN:]):
        lines.append(f"and {rarer} more, which --csv lists by student")
    return "\n".join(lines)


def _as_text(cell: str) -> str:
    """A spreadsheet would run =1+1, and turn 007 into 7."""
    return cell if not cell or cell[0].isalpha() else f"'{cell}"


def _write_csv(table: pd.DataFrame, students: dict[str, Student], path: Path) -> None:
    mistakes = [
        "; ".join(f"{item}: {mistake}" for item, mistake in sorted(student.mistakes))
        for student in students.values()
    ]
    table = table.assign(mistakes=[_as_text(each) for each in mistakes])
    table = table.rename(index=_as_text, columns=_as_text)
    # Excel reads a file as UTF-8 only if it starts with the signature.
    table.to_csv(path, index_label="student", encoding="utf-8-sig")
