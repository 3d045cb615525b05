import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

TESTS = """
import pytest
def test_browser(): pytest.skip("no browser")
def test_known(): pytest.xfail("known")
def test_data(): pytest.skip("COURSE_REFERENCE_DATA is not set")
"""


@pytest.mark.parametrize(
    ("forbid", "summary"),
    [("", "3 skipped, 1 xfailed"), ("1", "2 failed, 1 skipped, 1 error")],
)
def test_ci_turns_skips_into_failures(tmp_path, forbid, summary):
    shutil.copy(Path(__file__).parents[2] / "conftest.py", tmp_path)
    (tmp_path / "test_a.py").write_text(TESTS)
    (tmp_path / "test_b.py").write_text("import pytest; pytest.importorskip('absent')")
    env = {"COURSE_FORBID_SKIPS": forbid, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "--continue-on-collection-errors"],
        cwd=tmp_path,
        env=os.environ | env,
        capture_output=True,
        text=True,
    )
    assert summary in run.stdout
    assert run.returncode == int(bool(forbid))
