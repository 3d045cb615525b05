"""Numbers that lesson 13 states and no cell shows."""

import course_lib as cl

SUPPOSED = [60_000, 200, 100_000, 8, -10, 0.1, 0.8]


def worked_out():
    rows, parameters = cl.load_houses().shape  # the ones take the place of the price
    return [rows, parameters**2 + parameters]
