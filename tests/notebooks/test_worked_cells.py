"""A student may copy any folded cell. In the core, they may also never run it."""

import re

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest

import course_lib as cl
from course_lib.locations import lessons

CORE, LATER = lessons()[1:11], lessons()[13:19]


def sources(path, tag):
    cells = nbformat.read(path, as_version=4).cells
    return [cell.source for cell in cells if tag in cell.metadata.get("tags", [])]


@pytest.mark.parametrize("path", CORE + LATER, ids=lambda path: path.stem)
def test_each_worked_version_passes_its_exercise_with_no_other_cell(path):
    for stub, worked in zip(
        *(sources(path, t) for t in ["exercise", "worked"]), strict=True
    ):
        name, arguments = re.match(r"def (\w+)(\(.*\)):", stub).groups()
        assert f"def worked_{name}{arguments}:" in worked
        defined = {}
        exec(worked, {"np": np, "plt": plt, "cl": cl}, defined)
        for function in defined.values():
            assert str(cl.check(name, function)).startswith("Passed")


@pytest.mark.parametrize("path", CORE + LATER, ids=lambda path: path.stem)
def test_a_folded_cell_prints_nothing_and_the_core_needs_none(path):
    for cell in nbformat.read(path, as_version=4).cells:
        if "worked" in cell.metadata.get("tags", []):
            assert not cell.outputs, (
                "what it prints would stand under the student's verdict"
            )
        elif path in CORE:
            assert "worked_" not in cell.source
