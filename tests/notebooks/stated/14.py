import numpy as np

import course_lib as cl

PLACES = ["North Ames", "College Creek", "Old Town"]
SUPPOSED = [100, 400, 2_000]


def three_places(part):
    houses = cl.load_wide_houses(part).query("neighbourhood in @PLACES")
    dummies = np.column_stack([houses["neighbourhood"] == each for each in PLACES[1:]])
    return houses, dummies


def worked_out():
    houses, dummies = three_places("train")
    given_age = np.c_[dummies, houses[["size", "age"]]]
    sales, all_dummies = three_places("all")
    slopes = np.c_[all_dummies * sales[["size"]].to_numpy(), all_dummies, sales["size"]]
    training = cl.load_wide_houses()
    return [
        cl.least_squares(cl.add_intercept(given_age), houses["price"])[1],
        cl.least_squares(cl.add_intercept(slopes), sales["price"])[1],
        training["neighbourhood"].nunique(),
        cl.load_wide_houses("all")["condition"].max(),
    ]
