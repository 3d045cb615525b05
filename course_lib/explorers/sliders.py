"""What a slider is called, and where it can stand."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from course_lib import words


@dataclass(frozen=True)
class Slider:
    """It has a notch for each of `values`, and `start` is one of them."""

    label: str
    values: tuple[float, ...]
    start: float
    spell: Callable[[float], str] = words.plain

    def description(self) -> dict[str, object]:
        """As explorer.js reads it."""
        return {
            "label": self.label,
            "values": self.values,
            "readouts": [self.spell(value) for value in self.values],
            "start": self.values.index(self.start),
        }


def slider(label: str, start: int, low: int, high: int, step: int = 1) -> Slider:
    return Slider(label, tuple(range(low, high + 1, step)), start)


def log_slider(name: str, start: float, low: float, high: float, step: float) -> Slider:
    """From 10**low to 10**high. Each value is exactly the three digits it shows."""
    powers = np.arange(low, high + step / 2, step)
    values = tuple(float(f"{10**power:.3g}") for power in powers)
    return Slider(
        f"{name} (log scale)", values, start, lambda value: words.power_of_ten(value, 3)
    )
