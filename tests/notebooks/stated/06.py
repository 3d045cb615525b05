"""Numbers that lesson 06 states and no cell shows."""

import course_lib as cl

SUPPOSED = [-1, 4, 10, 0.4, 1200, 12, 8]


def worked_out():
    houses = cl.load_houses()
    limit = cl.largest_stable_alpha(cl.add_intercept(houses[["size", "bedrooms"]]))
    return [len(houses), houses["size"].mean(), limit, f"{10**21}".count("0")]
