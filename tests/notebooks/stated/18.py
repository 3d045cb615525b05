import numpy as np

import course_lib as cl

# "7 times in 10" and "9 times in 10" are simulated in test_later_claims.py.
SUPPOSED = [1.96, 30, 0.05, 200, 100_000, 20_000, 7, 9]


def worked_out():
    houses = cl.load_houses()
    X, y = cl.add_intercept(houses.drop(columns="price")), houses["price"]
    ends = cl.least_squares(X, y) + np.outer([-2, 2], cl.standard_errors(X, y))
    return [
        len(cl.load_houses("all")),
        cl.load_wide_houses()["lot"].max(),
        ends[:, 1].mean(),
        *ends[:, 1:3].ravel(),
    ]
