"""Oddities that first appear after the opening lines."""

import numpy as np
import pandas as pd
import pytest

ROWS = 1500


def ending_in(last, separator=","):
    rows = [["town", "a", "b"], *([f"t{i}", str(i), str(i % 7)] for i in range(ROWS))]
    return "".join(separator.join(row) + "\n" for row in rows) + last + "\n"


@pytest.mark.parametrize(
    ("separator", "last", "expected"),
    [
        (",", "x,sold,2", ["x", "sold", 2]),
        (",", 'x,"$1,204.50",?', ["x", 1204.5, None]),
        (",", '" x ",1,2,,', ["x", 1, 2]),
        (",", '"two\nlines",1,2', ["two\nlines", 1, 2]),
        (",", ' "x", 1, 2', ["x", 1, 2]),
        (",", "x,1,2\n  \n", ["x", 1, 2]),
        (",", '5" pipe,1,2', ['5" pipe', 1, 2]),
        (",", "town,a,b\nx,1,2\nSource: us, them, others, more", ["x", 1, 2]),
        (";", "x;1204;2,5", ["x", 1204, 2.5]),
        (";", "x;1204;2.5", ["x", 1204, 2.5]),
        ("\t", "x\t1204\t2,5", ["x", 1204, "2,5"]),
        (" ", "x 1 ?", ["x", 1, None]),
        (" ", "New York 1 2", ["New York", 1, 2]),
        (" ", "x 1 2\nend of the list of towns", ["x", 1, 2]),
    ],
)
def test_late_oddities(read, columns, separator, last, expected):
    table = columns(read(ending_in(last, separator)))
    assert [cells[-1] for cells in table.values()] == expected
    assert table["a"][:-1] == list(range(ROWS))


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_a_late_accent(read, encoding):
    text = "town,a\n" + "Ames,1\n" * 20_000 + "Malmö,2\n"
    assert read(text.encode(encoding))["town"].iloc[-1] == "Malmö"


@pytest.mark.parametrize(
    ("separator", "last"),
    [
        (",", "x,1,204,2"),
        (",", '"x,1,2\n"y,3,4'),
        (";", "x;1,204;2"),
        (";", "x;1.204;2,5"),
        ("\t", "x\t1,204\t2"),
    ],
)
def test_a_late_fault_is_reported_at_its_line(read, separator, last):
    with pytest.raises(ValueError, match=f"Line {ROWS + 2}"):
        read(ending_in(last, separator))


def test_a_column_that_starts_empty(read):
    table = read("a,b,c\n" + "1,,\n" * ROWS + "2,3.5,word\n")
    assert table.iloc[-1].tolist() == [2, 3.5, "word"]
    assert table["b"].dtype == float


@pytest.mark.parametrize(
    "options", [{}, {"sep": "\t"}, {"sep": ";", "decimal": ","}, {"sep": " "}]
)
def test_whatever_pandas_writes_comes_back(read, options):
    rng = np.random.default_rng(0)
    words = ["plain", "a, b; c", "two words", 'say "hello"', None]
    if options.get("sep") != " ":
        words.append("two\nlines")
    table = pd.DataFrame(
        {
            "count": rng.integers(-99, 99, ROWS),
            "remark": rng.choice(np.array(words, object), ROWS),
            "level": rng.normal(size=ROWS) * 10.0 ** rng.integers(-9, 9, ROWS),
        }
    )
    table.loc[::17, "level"] = np.nan
    text = table.to_csv(index=False, na_rep="NA", **options)
    pd.testing.assert_frame_equal(read(text), table.fillna(np.nan), rtol=1e-11, atol=0)


def test_only_long_work_shows_progress(read, capsys, monkeypatch):
    read(ending_in("x,1,2"))
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr("course_lib.tables.progress.DELAY_SECONDS", 0)
    read(ending_in("x,sold,2"))
    assert "Reading" in capsys.readouterr().err
