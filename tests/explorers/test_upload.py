import pytest

import course_lib as cl


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def give(button, name, content=b"a,b\n1,2\n"):
    message = {"action": "save", "name": name, "size": len(content)}
    button._handle_custom_msg(message, [memoryview(content)])


def test_nothing_is_chosen_or_written_at_first(tmp_path):
    button = cl.upload_button()
    assert button.path is None
    assert "10 MB" in button.label
    assert list(tmp_path.iterdir()) == []


def test_a_file_is_saved_and_a_new_button_remembers_it():
    button = cl.upload_button()
    give(button, "sales.csv")
    assert "Received sales.csv, 8 bytes" in button.status
    again = cl.upload_button()
    assert again.path.read_bytes() == b"a,b\n1,2\n"
    assert "sales.csv" in again.status
    assert (
        repr(again) == "Run this cell in JupyterLab to upload a table of up to 10 MB."
    )


def test_no_file_is_overwritten():
    button = cl.upload_button()
    for content in (b"first", b"second", b"second"):
        give(button, "sales.csv", content)
    saved = {path.name: path.read_bytes() for path in button.path.parent.glob("*.csv")}
    assert saved == {"sales.csv": b"first", "sales (2).csv": b"second"}
    assert button.path.name == "sales (2).csv"


@pytest.mark.parametrize(
    ("sent", "saved"),
    [
        ("../up.csv", "up.csv"),
        (r"C:\data\a:b.csv", "a_b.csv"),
        ("..", "table"),
        (".chosen", "chosen"),
        ("nul.csv", "_nul.csv"),
        ("Größe (1).xlsx", "Größe (1).xlsx"),
        ("x" * 300 + ".csv", "x" * 56 + ".csv"),
    ],
)
def test_the_name_is_not_trusted_as_a_path(tmp_path, sent, saved):
    button = cl.upload_button()
    give(button, sent)
    assert button.path == tmp_path / "uploads" / saved


def test_going_back_to_the_houses_keeps_the_file():
    button = cl.upload_button()
    give(button, "sales.csv")
    path = button.path
    button._handle_custom_msg({"action": "forget"}, [])
    assert cl.upload_button().path is None
    assert path.exists()


def test_a_file_that_has_gone_is_reported():
    give(button := cl.upload_button(), "sales.csv")
    button.path.unlink()
    assert "moved or deleted" in cl.upload_button().status


def test_a_failure_to_save_is_reported(tmp_path):
    (tmp_path / "uploads").write_text("a file, in the folder's place")
    give(button := cl.upload_button(), "sales.csv")
    assert "could not be saved" in button.status
    assert button.path is None
