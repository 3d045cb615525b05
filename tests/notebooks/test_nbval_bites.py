import os
import shutil
import subprocess
import sys

from course_lib.locations import NOTEBOOKS

ROOT = NOTEBOOKS.parent


def test_a_wrong_cost_formula_fails_nbval(tmp_path):
    for folder in ["course_lib", "data"]:
        shutil.copytree(ROOT / folder, tmp_path / folder)
    lesson = shutil.copy(NOTEBOOKS / "04_the_vectorised_cost.ipynb", tmp_path)
    model = tmp_path / "course_lib" / "maths" / "model.py"
    right = model.read_text("utf-8")
    assert right.count("/ (2 * len(y))") == 1
    model.write_text(right.replace("/ (2 * len(y))", "/ len(y)"), "utf-8")

    options = ["--nbval", "--nbval-current-env", "--nbval-sanitize-with"]
    result = subprocess.run(
        [sys.executable, "-m", "pytest", lesson, *options]
        + [ROOT / "tests" / "nbval_sanitize.cfg"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )

    assert result.returncode == 1
    assert "Cell outputs differ" in result.stdout
    assert "our guess: cost 3,127,905," in result.stdout  # twice the right cost
