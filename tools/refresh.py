"""Rebuild notebooks/*.ipynb from notebooks/src/*.md, and execute them.

python3 run.py refresh          every lesson
python3 run.py refresh 04 05    just these
"""

import sys
from pathlib import Path

import jupytext
import nbformat
from nbclient import NotebookClient

NOTEBOOKS = Path(__file__).resolve().parent.parent / "notebooks"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def refresh(source: Path) -> None:
    notebook = jupytext.read(source)
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"  # random ids would change on every refresh
    NotebookClient(
        notebook,
        kernel_name="python3",
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": NOTEBOOKS}},
    ).execute()
    notebook.metadata = nbformat.from_dict(METADATA)
    nbformat.write(notebook, NOTEBOOKS / f"{source.stem}.ipynb")


def main(lessons: list[str]) -> None:
    for lesson in lessons or [""]:
        sources = sorted((NOTEBOOKS / "src").glob(f"{lesson}*.md"))
        if not sources:
            sys.exit(f"No lesson in notebooks/src starts with {lesson!r}.")
        for source in sources:
            print(source.stem, flush=True)
            refresh(source)


if __name__ == "__main__":
    main(sys.argv[1:])
