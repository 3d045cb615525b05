"""`fit`: a model of a table that can also draw itself."""

from .tables.fit import fit as fit
