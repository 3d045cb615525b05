"""A progress bar that appears only once the work has turned out to be long."""

from typing import NoReturn

from tqdm import tqdm

DELAY_SECONDS = 2.0


def progress_bar(description: str, total: int, unit: str = "rows") -> "tqdm[NoReturn]":
    """Use as `with progress_bar("Reading", total) as bar:`; call `bar.update(done)`."""
    # The text bar, not tqdm.auto: the widget one leaves an output even if never shown.
    return tqdm(
        desc=description,
        total=total,
        unit=f" {unit}",
        unit_scale=True,
        delay=DELAY_SECONDS,
        leave=False,
    )
