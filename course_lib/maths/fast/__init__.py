"""Speed on large tables: `shrink` swaps many rows for a few with the same cost."""

from .blocks import in_blocks as in_blocks
from .shrinking import SmallProblem as SmallProblem
from .shrinking import shrink as shrink
from .shrinking import shrink_columns as shrink_columns
