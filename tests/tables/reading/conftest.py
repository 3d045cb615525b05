import numpy as np
import pandas as pd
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


@pytest.fixture
def houses():
    """Made-up sales, different for each seed: size, bedrooms and price."""

    def make(seed=0, rows=24):
        rng = np.random.default_rng(seed)
        size = rng.integers(800, 2600, rows)
        bedrooms = np.clip(size // 550 + rng.integers(-1, 2, rows), 1, 5)
        price = 37_000 + 117 * size - 5000 * bedrooms + rng.normal(0, 12_000, rows)
        price = (price / 500).round().astype(int) * 500
        return pd.DataFrame({"size": size, "bedrooms": bedrooms, "price": price})

    return make
