"""Every check on what the mathematics is given, so that the formulas stay bare."""

from ..arrays import Matrix as Matrix
from ..arrays import Vector as Vector
