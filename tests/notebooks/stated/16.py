import course_lib as cl

SUPPOSED = [70, 500, 2007, 2010, 1.15 - 1, 50, 10_000]


def worked_out():
    houses, test = cl.load_houses(), cl.load_houses("test")
    predicted = cl.fit(houses, "price").predict(test.drop(columns="price"))
    return [
        len(houses) - 20,
        len(houses) + len(test),
        cl.rmse(test["price"], predicted),
    ]
