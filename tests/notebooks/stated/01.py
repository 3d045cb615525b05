"""Numbers that lesson 01 states and no cell shows."""

import course_lib as cl

SUPPOSED = [140, 950, 120, 190, 10, -1]


def worked_out():
    return [len(cl.load_houses()) + 10]
