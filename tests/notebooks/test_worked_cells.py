"""A student may copy a core lesson's folded cell, or never run it."""

import re

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest

import course_lib as cl
from course_lib.locations import lessons

pytestmark = pytest.mark.parametrize("path", lessons()[1:11], ids=lambda p: p.stem)


def sources(path, tag):
    cells = nbformat.read(path, as_version=4).cells
    return [cell.source for cell in cells if tag in cell.metadata.get("tags", [])]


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


def test_no_other_cell_needs_a_folded_one(path):
    for cell in nbformat.read(path, as_version=4).cells:
        if "worked" in cell.metadata.get("tags", []):
            assert not cell.outputs, (
                "what it prints would stand under the student's verdict"
            )
        else:
            assert "worked_" not in cell.source
