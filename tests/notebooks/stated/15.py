import course_lib as cl

SUPPOSED = [170, 190, 12_000, 45_000]


def worked_out():
    return [len(cl.load_houses("all"))]
