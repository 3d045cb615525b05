import numpy as np

from course_lib.words import exact_dollars

from ..exercise import Case, Exercise, Mistake, Part, Stage
from ..samples import Array, Sample, houses
from .shared import standardised, unchanged


def normal_equation(X: Array, y: Array) -> Array:
    """The theta at which the gradient is zero: the solution of XᵀX theta = Xᵀy."""
    return np.linalg.solve(X.T @ X, X.T @ y)


def model(
    X: Array,
    y: Array,
    rows: slice = np.s_[:],
    columns: Stage = unchanged,
    left: Stage = lambda X: X.T @ X,
    right: Stage = lambda X, y: X.T @ y,
    invert: Stage = np.linalg.inv,
    apply: Stage = np.matmul,
) -> Array:
    X, y = columns(X[rows]), y[rows]
    return apply(invert(left(X)), right(X, y))


def on_houses(theta: Array, houses: Sample) -> str:
    return (
        f"On the {houses.m} houses, with raw size and bedrooms, it reaches the bottom "
        f"without taking a step: an intercept of {exact_dollars(theta[0])}, "
        f"{exact_dollars(theta[1], 2)} per ft² and "
        f"{exact_dollars(theta[2])} per bedroom."
    )


def _is_ridge(case: Case) -> bool:
    """Does it solve (XᵀX + λI)θ = Xᵀy for some λ > 0? Then Xᵀ(y − Xθ) = λθ."""
    X, theta = case.sample.X, case.got
    if not theta.all():
        return False
    pull = X.T @ (case.sample.y - X @ theta)
    strength = pull[-1] / theta[-1]
    return strength > 0 and any(
        np.allclose(pull, strength * theta * mask, rtol=1e-3, atol=1e-3 * abs(pull[-1]))
        for mask in (1, np.arange(len(theta)) > 0)
    )


MISTAKES = [
    Mistake(
        "star_for_at",
        "you multiply entry by entry where a matrix product is needed",
        "`*` pairs entries off and adds nothing up. Every product in the normal "
        "equation is a matrix product, which is written `@`.",
        {"left": lambda X: X.T * X},
        {"right": lambda X, y: X.T * y},
        {"apply": np.multiply},
        {"left": lambda X: X.T * X, "right": lambda X, y: X.T * y},
        lambda X, y: np.linalg.inv(X.T * X) * X.T * y,
        lambda X, y: np.linalg.inv(X.T @ X) * X.T * y,
        lambda X, y: np.linalg.inv(X.T @ X) * X.T @ y,
    ),
    Mistake(
        "transpose_misplaced",
        "your matrix is XXᵀ, not XᵀX",
        "`X @ X.T` has a row and a column for each house. You need one for each "
        "parameter. Which of the two is transposed?",
        {"left": lambda X: X @ X.T},
        {"left": lambda X: X @ X.T, "right": lambda X, y: y},
        {"left": lambda X: X @ X.T, "right": lambda X, y: X @ y},
    ),
    Mistake(
        "no_transpose",
        "a transpose is missing, or in the wrong place",
        "Both sides of the equation start with Xᵀ. Write the shape under each factor: "
        "neighbouring numbers must match.",
        {"left": lambda X: X @ X},
        {"right": lambda X, y: X @ y},
    ),
    Mistake(
        "reciprocal_for_inverse",
        "you divide by the entries of XᵀX, which does not invert it",
        "`1 / A` and `A ** -1` work on each entry alone. Undoing a matrix product "
        "means solving a system of equations: look in `np.linalg`.",
        {"invert": lambda A: 1 / A},
        {"invert": lambda A: 1 / A, "apply": np.multiply},
    ),
    Mistake(
        "no_inverse",
        "you multiply by XᵀX where you should undo it",
        "The equation says that XᵀX times θ is Xᵀy. It has still to be solved for θ.",
        {"invert": unchanged},
    ),
    Mistake(
        "right_side_only",
        "you return Xᵀy, the right-hand side of the equation",
        "The equation says that XᵀX times θ is Xᵀy. It has still to be solved for θ.",
        lambda X, y: X.T @ y,
        lambda X, y: X.T @ y / len(y),
    ),
    Mistake(
        "y_not_multiplied",
        "your right-hand side is y, not Xᵀy",
        "Both sides of Xθ = y are multiplied by Xᵀ, which leaves one equation for each "
        "parameter.",
        {"right": lambda X, y: y},
    ),
    Mistake(
        "no_y",
        "your result never meets the prices",
        "This matrix turns any prices into their best θ. It has still to be applied "
        "to `y`.",
        {"right": lambda X, y: X.T},
    ),
    Mistake(
        "no_intercept",
        "your fit leaves out the column of ones",
        "That forces the model through zero. Use the whole of X.",
        {"columns": lambda X: X[:, 1:]},
        lambda X, y: np.append(0, normal_equation(X[:, 1:], y)),
    ),
    Mistake(
        "houses_left_out",
        "your fit leaves out some of the houses",
        "The best line answers to every row of X and y. Check your ranges and slices.",
        {"rows": np.s_[1:]},
        {"rows": np.s_[:-1]},
        lambda X, y: np.linalg.solve(X[: X.shape[1]], y[: X.shape[1]]),
    ),
    Mistake(
        "scales_features",
        "your `theta` is for standardised features",
        "The normal equation needs no scaling. Solve it for X as it is given.",
        {"columns": lambda X: standardised(X, 0)},
        {"columns": lambda X: standardised(X, 1)},
    ),
    Mistake(
        "centres_prices",
        "your `theta` is for prices with their mean taken off",
        "The weights are right, and the intercept is short by the mean price. Solve "
        "for y as it is given.",
        {"right": lambda X, y: X.T @ (y - y.mean())},
    ),
    Mistake(
        "first_feature_only",
        "your fit uses only the first feature",
        "X may have any number of columns, and `theta` has an entry for each.",
        {"columns": lambda X: X[:, :2]},
        lambda X, y: np.polyfit(X[:, 1], y, 1),
    ),
    Mistake(
        "returns_predictions",
        "you return the predictions, not `theta`",
        "They come from the right `theta`, so stop one product sooner.",
        lambda X, y: X @ normal_equation(X, y),
    ),
    Mistake(
        "adds_to_diagonal",
        "you add something to the diagonal of XᵀX",
        "That pulls the weights towards 0, and away from the lowest cost. Solve the "
        "equation as it stands.",
        sign=lambda cases: len(cases) > 2 and all(map(_is_ridge, cases)),
    ),
]

EXERCISE = Exercise(
    lesson=8,
    solution=normal_equation,
    returns=[Part("theta", ("parameter",))],
    hints=[
        "At the bottom of the bowl the gradient is zero: Xᵀ(Xθ − y) = 0. Move y to the "
        "other side, and you have a system of linear equations for θ.",
        "The system is (XᵀX)θ = Xᵀy: a square matrix times θ equals a vector. "
        "`np.linalg.solve(A, v)` finds the θ for which `A @ theta` equals `v`.",
        "The matrix is `X.T @ X`, and X has its column of ones already. So: "
        "`return np.linalg.solve(X.T @ X, ...)`",
    ],
    on_houses=on_houses,
    mistakes=MISTAKES,
    model=model,
    houses=lambda: houses(2),
)
