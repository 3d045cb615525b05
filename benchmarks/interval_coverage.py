"""How often the 95% intervals of `fit` hold.

Each draw is 100 of the 2,001 sales, with replacement. A weight's interval holds if it
contains the weight from all the sales; a prediction's, if it contains the sale's price.
"""

import warnings

import numpy as np

import course_lib as cl

DRAWS = 2_000

if __name__ == "__main__":
    warnings.filterwarnings("ignore", "Some rows")  # a few sales are far from any 100
    sales, rng = cl.load_houses("all"), np.random.default_rng(1)
    whole, weights, prices = cl.fit(sales, "price"), 0, 0
    for _ in range(DRAWS):
        model = cl.fit(sales.sample(100, replace=True, random_state=rng), "price")
        ends = model.intervals
        weights += whole.coefficients.between(ends["low"], ends["high"]) / DRAWS
        ends = model.predict(sales, interval=True)
        prices += sales["price"].between(ends["low"], ends["high"]) / DRAWS
    for name, share in weights.items():
        print(f"| The weight of {name} | {share:.0%} |")
    print(f"| The price of a house | {prices.mean():.0%} |")
    tenths = np.array_split(prices.to_numpy()[whole.predicted.argsort()], 10)
    print(f"| The same, in the tenth predicted lowest | {tenths[0].mean():.0%} |")
    print(f"| The same, in the tenth predicted highest | {tenths[-1].mean():.0%} |")
