import course_lib as cl

POINTS = [3, 5, 4, 3, 3, 2]
SUPPOSED = [400, *POINTS]


def worked_out():
    return [sum(POINTS), cl.load_wide_houses("all")["condition"].max()]
