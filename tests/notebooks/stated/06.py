"""Numbers that lesson 06 states and no cell shows."""

import course_lib as cl

SUPPOSED = [-1, 4, 10, 0.4, 1200, 12, 8]


def worked_out():
    return [cl.load_houses()["size"].mean(), f"{10**21}".count("0")]
