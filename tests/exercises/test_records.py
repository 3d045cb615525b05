import nbformat

from course_lib.exercises import records

RIGHT = "return np.mean((X @ theta - y) ** 2) / 2"
NO_HALF = "return np.mean((X @ theta - y) ** 2)"


def test_a_pass_keeps_the_mistakes_made_before_it(check):
    first = check("cost", NO_HALF)
    check("cost", "return np.sin(cl.cost(X, y, theta))")
    record = check("cost", RIGHT).record
    assert record.result == "passed" and list(record.mistakes) == ["no_half", "unnamed"]
    assert list(first.record.mistakes) == ["no_half"]
    assert check("gradient", "pass").record.mistakes == {}


def test_a_planted_bug_is_not_recorded(check):
    assert check("cost", NO_HALF, hunt=True).record.mistakes == {}
    assert check("cost", RIGHT).record.mistakes == {}


def test_saved_mistakes_survive_a_restart(check, tmp_path, monkeypatch):
    data, metadata = check("cost", NO_HALF)._repr_mimebundle_()
    output = nbformat.v4.new_output("execute_result", data, metadata=metadata)
    cell = nbformat.v4.new_code_cell(outputs=[output])
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "04.ipynb")

    records.mistakes_so_far.cache_clear()
    monkeypatch.setenv("JPY_SESSION_NAME", str(tmp_path / "04.ipynb"))
    assert list(check("cost", RIGHT).record.mistakes) == ["no_half"]

    records.mistakes_so_far.cache_clear()
    monkeypatch.setenv("JPY_SESSION_NAME", str(tmp_path / "renamed.ipynb"))
    assert check("cost", RIGHT).record.mistakes == {}
