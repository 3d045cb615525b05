import course_lib as cl

SUPPOSED = [30_000, 120, 300, 1_000, 100_000, 4_000]


def worked_out():
    houses = cl.load_houses()
    X = cl.add_intercept(houses.drop(columns="price"))
    return [cl.least_squares(X, houses["price"])[0]]
