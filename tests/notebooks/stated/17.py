from math import comb

SUPPOSED = [200]


def worked_out():
    return [1 + 9 + comb(9, 2)]
