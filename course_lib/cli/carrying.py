"""Carry a student's work from their copy of a lesson into a newer edition."""

import re

from course_lib.cli.editions import STAMP, Cell, Notebook, fingerprint, task_of, text_of
from course_lib.exercises.records import KEY

# Patterns and not a parser, because work in progress need not be valid Python.
DEFINED = re.compile(
    r"^(?:def |class )(\w+)|^(\w+) *=[^=]|^(?:from .*)?import (.+)", re.M
)
STUB = re.compile(
    r'def \w+\(.*\):\s+("""(?:(?!""")[\s\S])*""")?\s*raise NotImplementedError\s*'
)


def carry_over(old: Notebook, new: Notebook) -> list[str]:
    """Put the old answers and their verdicts into `new`, and give the tasks' names."""
    untouched = old["metadata"].get(STAMP, {}).get("tasks", [])
    code = [cell for cell in old["cells"] if cell["cell_type"] == "code"]
    work = [
        cell
        for cell in code
        if fingerprint(text_of(cell)) not in untouched
        and not STUB.fullmatch(text_of(cell))
    ]
    cells, carried = [], []
    for cell in new["cells"]:
        name = task_of(cell)
        if name and (answers := _answers(name, work, code)):
            *before, last = _with_helpers(answers, work)
            cells += [_moved(each, f"{name}-{n}") for n, each in enumerate(before)]
            cell["source"] = last["source"]
            carried.append(name)
        cells.append(cell)
    for cell in cells:
        if cell["cell_type"] == "code":
            cell["outputs"] = _verdicts(text_of(cell), code)
    new["cells"] = cells
    return carried


def _calls(name: str, source: str) -> bool:
    return bool(re.search(rf"""\.(check|answer)\(\s*["']{name}["']""", source))


def _defines(cell: Cell) -> set[str]:
    return set(
        re.findall(r"\w+", " ".join(map(" ".join, DEFINED.findall(text_of(cell)))))
    )


def _is_added(cell: Cell) -> bool:
    """The lessons' own cells are numbered. JupyterLab gives a new one a random id."""
    return not re.fullmatch(r"cell-\d+", cell.get("id", ""))


def _answers(name: str, work: list[Cell], code: list[Cell]) -> list[Cell]:
    """The cells in which the student did this task, wherever they put them."""
    answers = []
    for cell in work:
        tags = cell["metadata"].get("tags", [])
        asked = re.search(rf"""\.answer\(\s*["']{name}["']""", text_of(cell))
        defined = re.search(rf"^(def {name}\b|{name} *= *lambda)", text_of(cell), re.M)
        # A function that was renamed or mistyped is known by the check after it.
        checked = "exercise" in tags and _calls(name, _next_check(cell, code))
        if (asked or defined or checked) and "worked" not in tags:
            answers.append(cell)
    return answers


def _next_check(cell: Cell, code: list[Cell]) -> str:
    later = map(text_of, code[code.index(cell) :])
    return next((source for source in later if ".check(" in source), "")


def _with_helpers(answers: list[Cell], work: list[Cell]) -> list[Cell]:
    """Before the answers, the student's added cells that define a name they use."""
    used = {word for cell in answers for word in re.findall(r"\w+", text_of(cell))}
    used -= {"as", "cl", "np"}
    for cell in answers:  # an argument or a local variable needs no helper
        local = re.findall(r"def \w+\((.*?)\)|^\s+([\w, ]+)=", text_of(cell), re.M)
        used -= set(re.findall(r"\w+", " ".join(map(" ".join, local))))
    helpers = [
        cell
        for cell in work
        if _is_added(cell) and cell not in answers and _defines(cell) & used
    ]
    return _with_helpers(helpers + answers, work) if helpers else answers


def _moved(cell: Cell, id: str) -> Cell:
    return cell | {"id": f"yours-{id}"[-64:], "metadata": {}, "execution_count": None}


def _verdicts(source: str, old_cells: list[Cell]) -> list[dict]:
    """The saved verdicts on the task that this source checks."""
    return [
        output
        for cell in old_cells
        for output in cell.get("outputs", [])
        if (saved := output.get("metadata", {}).get(KEY))
        and _calls(re.escape(saved.get("task") or saved["exercise"]), source)
    ]
