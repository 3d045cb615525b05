"""The project, done in the way that its notebook advises."""

import nbformat
import numpy as np
import pytest
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

import course_lib as cl
from course_lib.locations import lessons

CELLS = nbformat.read(lessons()[19], as_version=4).cells
SOURCE = "\n".join(cell.source for cell in CELLS if cell.cell_type == "code")


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("COURSE_PROGRESS", str(tmp_path / "progress"))


def run(old, new, **variables):
    assert old in SOURCE
    exec(SOURCE.replace(old, new), variables)
    return variables


@pytest.mark.parametrize("name", ["houses", "concrete"])
def test_the_notebooks_loop_is_cross_validation(name):
    found = run('load_project("houses")', f"load_project({name!r})")
    training, project = found["training"], found["project"]
    X, y = cl.add_intercept(training.iloc[:, :4]), training[project.target]
    assert found["expected"] == pytest.approx(cl.cross_validate(X, y, project.folds))


def test_a_pipeline_deals_with_empty_cells_and_rare_categories():
    def mine(known, unknown):
        prepare = make_column_transformer(
            (SimpleImputer(), ["size", "age", "basement", "frontage"]),
            (OneHotEncoder(handle_unknown="ignore"), ["neighbourhood"]),
            sparse_threshold=0,
        )
        pipeline = make_pipeline(prepare, LinearRegression())
        return np.exp(pipeline.fit(known, np.log(known["price"])).predict(unknown))

    found = run("chosen = first_four", "chosen = mine", mine=mine)
    assert found["expected"] < found["to_beat"]
