"""The upload button in a real JupyterLab."""

from playwright.sync_api import expect

from course_lib.explorers.upload import MAX_BYTES

PATIENCE = 30_000  # ms


def test_a_file_at_the_limit_arrives_and_a_larger_one_is_turned_away(lab):
    (lab.folder / "own").mkdir()  # Its uploads must not reach lesson 12.
    name = lab.write(
        "own/upload.ipynb",
        "import course_lib as cl\nupload = cl.upload_button()\nupload",
        "print(len(cl.read_table(upload.path or cl.HOUSES_CSV)), 'rows')",
    )
    with lab.open(name) as notebook:
        page = notebook.page

        def see(text):
            outputs = page.locator(".jp-OutputArea").filter(has_text=text)
            expect(outputs).to_be_visible(timeout=PATIENCE)

        def give(name, content):
            with page.expect_file_chooser() as dialogue:
                page.get_by_role("button", name="up to 10 MB").click()
            file = {"name": name, "mimeType": "text/csv", "buffer": content}
            dialogue.value.set_files(file)

        notebook.run_all()
        see("2001 rows")
        give("<b>big.csv", b"1" * (2 * MAX_BYTES))
        see("Not uploaded: <b>big.csv is over the limit of 10 MB")
        give("sales.csv", b"1204,3000\n" * (MAX_BYTES // 10))
        see("Received sales.csv, 10,000,000 bytes")
        notebook.run_all()
        see("1000000 rows")
        page.get_by_role("button", name="Back to the houses").click()
        see("No file is chosen")
        assert notebook.error_outputs() == []
        assert notebook.console == []
