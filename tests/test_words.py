import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from course_lib.words import significant


@pytest.mark.parametrize(
    ("value", "spelt"),
    [
        (0.00312345, "0.003123"),
        (-147_380.2, "−147,380"),
        (999.96, "1,000"),
        (-0.0, "0"),
        (np.float64(-1e-9), "−1e-09"),
        (np.nan, "NaN"),
    ],
)
def test_significant_digits(value, spelt):
    assert significant(value) == spelt


@given(st.floats(-1e300, 1e300))
def test_four_digits_are_kept_at_any_size(value):
    typed = significant(value).replace("−", "-").replace(",", "")
    assert float(typed) == pytest.approx(value, rel=5.1e-4, abs=0)
