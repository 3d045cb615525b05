"""Exercises and their verdicts. These names declare one: see docs/exercises.md."""

from .exercise import Exercise as Exercise
from .exercise import Part as Part
from .samples import SAMPLES as SAMPLES
from .samples import Sample as Sample
from .samples import best_fit as best_fit
from .samples import drawn as drawn
from .samples import houses as houses
from .samples import samples_with as samples_with
from .samples import scaled_size as scaled_size
