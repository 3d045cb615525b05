"""The other browser tests trust the driver to notice what goes wrong."""


def test_warnings_tracebacks_and_console_errors_are_noticed(lab):
    name = lab.write("faults.ipynb", "import warnings; warnings.warn('mind')", "1 / 0")
    with lab.open(name) as notebook:
        notebook.run_all()
        notebook.page.get_by_text("division by zero").wait_for()
        notebook.page.evaluate("console.error('broken script')")
        warning, traceback = notebook.error_outputs()
        assert "mind" in warning
        assert "ZeroDivisionError" in traceback
        assert [line.split(" (")[0] for line in notebook.console] == ["broken script"]


def test_slides_that_do_not_fit_are_noticed(lab):
    sources = ["'fits'", "print(*range(60), sep='\\n')", f"long = '{'x' * 200}'"]
    name = lab.write("slides.ipynb", *sources)
    with lab.open(name, width=1280, height=720) as notebook:
        notebook.run_all()
        faults = [notebook.cut_off() for _ in notebook.slides()]
    assert [[f.split()[-1] for f in each] for each in faults] == [
        [],
        ["tall"],
        ["wide"],
    ]
