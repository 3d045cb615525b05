"""Numbers that lesson 09 states and no cell shows."""

import course_lib as cl

THREE_MODELS = [0.95, 0.61, 0.63, 0.84, 0.79, 0.75, 0.80, 0.74, 0.76]
SUPPOSED = [100, 200, 300, 400, 0.816, 80_000, 40_000, 1200, *THREE_MODELS]


def worked_out():
    houses = cl.load_houses()
    on_size = cl.fit(houses[["size", "price"]], "price")
    price = cl.fit(houses, "price").predict(size=1200, bedrooms=3, floors=1, age=40)
    return [on_size.r_squared, price]
