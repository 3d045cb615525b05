import numpy as np

from course_lib.words import exact_dollars

from ..exercise import Exercise, Mistake, Part, Stage
from ..samples import SAMPLES, WIDE, Array, Sample
from .shared import RETURN_IN_LOOP, WRONG_PREDICTIONS, only, standardised, unchanged


def predict(X: Array, theta: Array) -> Array:
    """The predicted price of each house: one number for each row of X."""
    predicted = []
    for i in range(len(X)):
        predicted.append(X[i] @ theta)
    return np.array(predicted)


def model(
    X: Array, theta: Array, predict: Stage = np.matmul, finish: Stage = unchanged
) -> Array:
    return finish(predict(X, theta))


def on_houses(predicted: Array, houses: Sample) -> str:
    return (
        f"With the lesson's guess at `theta`, it prices all {houses.m} houses in one "
        f"call. The first, of {houses.features[0, 0]:,.0f} ft², comes to "
        f"{exact_dollars(predicted[0])}; it sold for {exact_dollars(houses.y[0])}."
    )


MISTAKES = [
    *WRONG_PREDICTIONS,
    Mistake(
        "products_not_summed",
        "your function multiplies, but does not add up",
        "`*` multiplies entry by entry, and leaves a table of products. Each house's "
        "price is the sum of its row. Which operator multiplies and adds in one go?",
        lambda X, theta: X * theta,
        lambda X, theta: (X * theta).T,
        lambda X, theta: (X * theta).ravel(),
    ),
    Mistake(
        "summed_to_one_number",
        "your function merges all the houses into one number",
        "Each house needs a price of its own. Add along each row, and not down the "
        "houses as well.",
        {"finish": np.sum},
        {"finish": np.mean},
        lambda X, theta: np.mean(X * theta),
    ),
    Mistake(
        "wrong_axis",
        "your sum runs down the columns, not along the rows",
        "That gives one number per column. `axis=0` adds the houses together; which "
        "axis adds up the terms of one house?",
        lambda X, theta: np.sum(X * theta, axis=0),
    ),
    Mistake(
        "returns_in_loop",
        "your function stops after the first pass of its loop",
        RETURN_IN_LOOP,
        {"finish": lambda predicted: predicted[0]},
        {"finish": only(0)},
        lambda X, theta: theta[0],
        lambda X, theta: theta[0] * (np.arange(len(X)) == 0),
    ),
    Mistake(
        "intercept_only",
        "every prediction is just the intercept",
        "The features never come in. Does your sum get past its first term, or is a "
        "`return` inside the loop?",
        lambda X, theta: X[:, 0] * theta[0],
    ),
    Mistake(
        "last_house_only",
        "only the last house's prediction is kept",
        "Each pass of the loop replaces the one before. Store each price at its own "
        "index, or append it to a list, inside the loop.",
        {"finish": lambda predicted: predicted[-1]},
        {"finish": only(-1)},
        {"finish": lambda predicted: only(0)(predicted[::-1])},
    ),
    Mistake(
        "adds_weights",
        "your function adds each weight to its feature",
        "A weight is a price per unit, such as dollars per ft². What do you do with a "
        "price per unit and a number of units?",
        {"predict": lambda X, theta: np.sum(X + theta, axis=1)},
        {"predict": np.add},
    ),
    Mistake(
        "multiplies_terms",
        "a house's terms are multiplied together",
        "Each weight times its feature is a part of the price. The parts add up.",
        lambda X, theta: np.prod(X * theta, axis=1),
    ),
    Mistake(
        "stored_too_soon",
        "your function stores a price after every term",
        "There should be one for each house. Which loop is your `append` in?",
        lambda X, theta: np.cumsum(X * theta, axis=1).ravel(),
    ),
    Mistake(
        "appends_to_zeros",
        "your prices come after a row of zeros",
        "Appending makes an array longer. Start from an empty list, or store each "
        "price at its index.",
        {"finish": lambda predicted: np.append(0 * predicted, predicted)},
    ),
    Mistake(
        "scales_features",
        "your function rescales X before it predicts",
        "`theta` is meant for X as it is given.",
        lambda X, theta: standardised(X, 0) @ theta,
        lambda X, theta: standardised(X, 1) @ theta,
    ),
    Mistake(
        "weights_misaligned",
        "the weights are paired with the wrong columns",
        "`theta[j]` belongs with column j of X. The intercept comes first, as the "
        "column of ones does.",
        {"predict": lambda X, theta: X @ theta[::-1]},
        {"predict": lambda X, theta: X @ np.roll(theta, 1)},
        {"predict": lambda X, theta: X @ np.roll(theta, -1)},
        {"predict": lambda X, theta: theta[0] + X[:, :-1] @ theta[1:]},
        {"predict": lambda X, theta: X[:, :-1] @ theta[:-1] + theta[-1]},
        {"predict": lambda X, theta: X[:, 1:] @ theta[:-1]},
        {"predict": lambda X, theta: X[:, :-1] @ theta[1:]},
    ),
    Mistake(
        "rows_for_columns",
        "your product runs down the columns of X, not along its rows",
        "X has one row per house, and `theta` one entry per column. In `A @ B` each "
        "row of A meets B, so the order matters. In a loop, the house's index comes "
        "first.",
        lambda X, theta: theta @ X,
    ),
]

EXERCISE = Exercise(
    lesson=2,
    solution=predict,
    returns=[Part("prediction", ("house",))],
    hints=[
        "Each row of X is one house, and its price is the dot product of that row with "
        "`theta`. The row starts with 1, so the intercept takes care of itself.",
        "The lesson priced three houses with `X[i] @ theta`. Loop over all `len(X)` of "
        "them. To collect the prices, make an empty list before the loop, `append` "
        "each price to it, and return it after the loop.",
        "Fill in the gaps:\n"
        "predicted = []\n"
        "for i in range(...):\n"
        "    predicted.append(...)\n"
        "return np.array(predicted)",
    ],
    on_houses=on_houses,
    mistakes=MISTAKES,
    model=model,
    samples=[*SAMPLES, WIDE],
)
