import numpy as np

import course_lib as cl

PLACES = ["North Ames", "College Creek", "Old Town"]
SUPPOSED = [100, 400, 2_000]


def worked_out():
    sales = cl.load_wide_houses("all").query("neighbourhood in @PLACES")
    dummies = np.column_stack([sales["neighbourhood"] == each for each in PLACES[1:]])
    slopes = np.c_[dummies * sales[["size"]].to_numpy(), dummies, sales["size"]]
    training = cl.load_wide_houses()
    return [
        cl.least_squares(cl.add_intercept(slopes), sales["price"])[1],
        training["neighbourhood"].nunique(),
        cl.load_wide_houses("all")["condition"].max(),
    ]
