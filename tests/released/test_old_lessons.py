"""The released notebooks still run, and show the numbers that they showed."""

import copy
import re

NUMBER = re.compile(r"(?<![\w.])[-−]?\d[\d,]*(?<!,)(?:\.\d+)?(?:e[-+]?\d+)?")


def test_the_same_numbers_in_the_same_order(released, run_notebook, without_timings):
    def numbers(cell):
        texts = [o.get("text") or o.data.get("text/plain", "") for o in cell.outputs]
        return NUMBER.findall(without_timings("\n".join(texts)).replace("−", "-"))

    today = run_notebook(copy.deepcopy(released))
    for then, now in zip(released.cells, today.cells, strict=True):
        if then.cell_type == "code":
            shown = iter(numbers(now))  # a summary may say more than it did
            assert [n for n in numbers(then) if n not in shown] == [], then.source
