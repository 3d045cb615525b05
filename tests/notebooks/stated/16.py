import course_lib as cl

SUPPOSED = [70, 500, 2007, 2010, 1.15 - 1, 50, 10_000]


def worked_out():
    houses, test = cl.load_houses(), cl.load_houses("test")
    X, X_test = (cl.add_intercept(t.drop(columns="price")) for t in (houses, test))
    predicted = X_test @ cl.least_squares(X, houses["price"])
    return [
        len(houses) / 5,
        len(houses) - 20,
        len(houses) + len(test),
        cl.rmse(test["price"], predicted),
    ]
