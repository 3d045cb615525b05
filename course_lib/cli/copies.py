"""A student's own copies of the lessons."""

import ast
import json
from pathlib import Path

from course_lib import locations
from course_lib.words import count


def copy_lessons(folder: Path, solved: bool = False) -> None:
    """Add the lessons that `folder` lacks, and say what was done."""
    lessons = locations.lessons()
    folder.mkdir(parents=True, exist_ok=True)
    added = sum(_add(lesson, folder / lesson.name, solved) for lesson in lessons)
    if added:
        print(f"Copied {count(added, 'lesson')} into {folder}.")
    if kept := len(lessons) - added:
        print(
            f"Left {count(kept, 'lesson')} in {folder} untouched. For a fresh copy "
            "of a lesson, rename or delete yours and run this command again."
        )


def fresh_copy(lesson: Path, solved: bool) -> str:
    """The lesson with no outputs and, if `solved`, with its exercises done."""
    notebook = json.loads(lesson.read_bytes())
    notebook["metadata"].pop("widgets", None)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
            if solved and "exercise" in cell["metadata"].get("tags", []):
                cell["source"] = _solution("".join(cell["source"]))
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def _solution(stub: str) -> str:
    from course_lib.exercises.catalogue import solution_source

    (name,) = (n.name for n in ast.parse(stub).body if isinstance(n, ast.FunctionDef))
    return solution_source(name).rstrip()


def _add(lesson: Path, copy: Path, solved: bool) -> bool:
    if copy.exists():  # the usual case, so do not read the lesson for nothing
        return False
    content = fresh_copy(lesson, solved).encode()
    try:
        file = copy.open("xb")  # fails rather than overwrite
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except BaseException:
        copy.unlink()  # half a lesson would be kept as the student's own
        raise
    return True
