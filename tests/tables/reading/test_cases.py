"""Made-up files that once gave a wrong fit, with what each must give."""

import json
from pathlib import Path

import pytest

import course_lib as cl

FOLDER = Path(__file__).parents[1] / "cases"
CASES = json.loads((FOLDER / "expected.json").read_text("utf-8"))
# The files that may be refused, and are: the argument that is asked for.
SETTLED_BY = {
    "points-as-thousands.csv": {"decimal": ","},
    "cyrillic.csv": {"encoding": "cp1251"},
    "japanese.csv": {"encoding": "cp932"},
}


@pytest.mark.parametrize("name", sorted(set(CASES) - {"ditto-marks.csv"}))
def test_each_file_gives_its_fit(name):
    case, options = CASES[name], SETTLED_BY.get(name, {})
    for argument in options:
        assert case["may_refuse"]
        with pytest.raises(ValueError, match=f"{argument}="):
            cl.read_table(FOLDER / name)
    model = cl.fit(cl.read_table(FOLDER / name, **options), case["target"])
    assert model.rows == case["rows"]
    assert model.intercept == pytest.approx(case["intercept"])
    assert model.coefficients.to_dict() == pytest.approx(case["coefficients"])


def test_bare_ditto_marks_are_refused():
    with pytest.raises(ValueError, match="Line .* quotation mark.*ditto"):
        cl.read_table(FOLDER / "ditto-marks.csv")
