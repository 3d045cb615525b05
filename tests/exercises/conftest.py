import functools
import itertools
import linecache
import textwrap

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest

import course_lib as cl
from course_lib.exercises import helping
from course_lib.exercises.catalogue import find

_cells = itertools.count()
load_houses = functools.cache(cl.load_houses)


def run_cell(source, notebook):
    """Run it as Jupyter does, where its lines can be looked up afterwards."""
    name = f"cell-{next(_cells)}"
    linecache.cache[name] = (len(source), None, source.splitlines(True), name)
    exec(compile(source, name, "exec"), notebook)
    return notebook


def define(name, body, /, **variables):
    """The function as a notebook would hold it, among the lessons' variables.

    A variable that is given as None is left undefined.
    """
    houses = load_houses()
    features = houses[["size", "bedrooms"]].to_numpy()
    X, y = cl.add_intercept(features), houses["price"].to_numpy()
    notebook = {
        "np": np,
        "pd": pd,
        "cl": cl,
        "plt": plt,
        "features": features,
        "m": len(y),
    }
    notebook |= {"X": X, "X_train": X, "y": y, "prices": y, "theta": np.zeros(3)}
    source = f"def {name}({', '.join(find(name).parameters)}):\n"
    source += textwrap.indent(textwrap.dedent(body).strip(), "    ") + "\n"
    notebook |= variables
    notebook = {key: value for key, value in notebook.items() if value is not None}
    return run_cell(source, notebook)[name]


@pytest.fixture
def cell():
    return run_cell


@pytest.fixture
def check():
    """Check the body of a function."""

    def check_body(name, body, /, hunt=False, **variables):
        return cl.check(name, define(name, body, **variables), hunt=hunt)

    return check_body


@pytest.fixture(autouse=True)
def fresh_kernel():
    helping._hints_given.clear()
