import pytest

import course_lib as cl


@pytest.fixture
def read(tmp_path):
    """Save text or bytes as a file, and read it back as a table."""

    def save_and_read(content, **options):
        path = tmp_path / "sales.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return cl.read_table(path, **options)

    return save_and_read


@pytest.fixture
def columns():
    """A table as {name: list}, with None for what is missing."""
    return lambda table: table.astype(object).where(table.notna(), None).to_dict("list")
