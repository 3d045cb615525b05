import gzip
import json
import random

import numpy as np
import pandas as pd
import pytest

import course_lib as cl
from course_lib.tables.reading.files import MAX_BYTES


def test_the_houses_read_as_pandas_reads_them():
    pd.testing.assert_frame_equal(
        cl.read_table(cl.HOUSES_CSV), pd.read_csv(cl.HOUSES_CSV)
    )


@pytest.mark.parametrize("method", ["least_squares", "gradient_descent"])
def test_public_files_give_their_known_fits(reference_data, method):
    cases = json.loads((reference_data / "expected.json").read_text("utf-8"))
    assert cases
    for name, case in cases.items():
        table = cl.read_table(reference_data / name, missing=case.get("missing", ()))
        model = cl.fit(table, case["target"], case["features"], method=method)
        assert model.rows == case["rows"], name
        np.testing.assert_allclose(
            [model.intercept, *model.coefficients, model.r_squared],
            [case["intercept"], *case["coefficients"], case["r_squared"]],
            rtol=1e-6,
            err_msg=name,
        )


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty"),
        (b" \n\n", "no lines"),
        (b",,\n,,\n", "empty"),
        (b"%PDF-1.7\n1 0 obj", "PDF"),
        (b"\x89PNG\r\n", "picture"),
        (gzip.compress(b"a,b\n1,2\n"), "compressed"),
        (b'[{"a": 1, "b": 2}]', "JSON"),
        (b"<!DOCTYPE html>\n<p>1,2</p>", "web page"),
        (random.Random(0).randbytes(5000), "binary"),
        (
            b"Dear reader\nThis is a letter.\nIt holds no table.\n",
            "no separate columns",
        ),
        (
            b"Dear reader,\nWell, this is, alas, a letter.\nNo table, sorry.\nBye\n",
            "",
        ),
        (b"x" * 3_000_000, "no lines"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_table_is_refused_by_name(read, content, reason):
    with pytest.raises(ValueError, match=f"sales.csv is not a table: .*{reason}"):
        read(content)


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    path = tmp_path / "huge.csv"
    with path.open("wb") as file:
        file.truncate(MAX_BYTES + 10**6)
    with pytest.raises(ValueError, match="huge.csv holds 2,001 MB.*limit of 2,000 MB"):
        cl.read_table(path)
    path.unlink()


def test_wrong_paths(tmp_path):
    with pytest.raises(FileNotFoundError, match="no file lost.csv"):
        cl.read_table(tmp_path / "lost.csv")
    with pytest.raises(ValueError, match="folder"):
        cl.read_table(tmp_path)
    with pytest.raises(TypeError, match="path must name a file"):
        cl.read_table(None)


@pytest.mark.parametrize(
    "option", [{"decimal": "comma"}, {"separator": "tab"}, {"header": 0}]
)
def test_wrong_options(read, option):
    with pytest.raises((ValueError, TypeError), match=f"{next(iter(option))} must be"):
        read("a,b\n1,2\n", **option)
