from dataclasses import replace
from functools import cache, partial
from typing import Any

import numpy as np

from ..attempt import close
from ..exercise import Case, Exercise, Mistake, Part, Stage
from ..factors import ratio
from ..samples import SAMPLES, Array, Sample, scaled_size, written
from . import cost, gradient
from .shared import unchanged


def descend(
    X: Array, y: Array, theta: Array, alpha: float, steps: int
) -> tuple[Array, list[float]]:
    """The final theta, and the list of the cost after each step."""
    m = len(y)
    costs = []
    for _ in range(steps):
        slopes = X.T @ (X @ theta - y) / m
        theta = theta - alpha * slopes  # a new array, unlike -=
        costs.append(np.sum((X @ theta - y) ** 2) / (2 * m))
    return theta, costs


def model(
    X: Array,
    y: Array,
    theta: Array,
    alpha: float,
    steps: int,
    history: slice,
    slope: Stage = gradient.model,
    sign: int = -1,
    update: Stage = lambda path, move: path[-1] + move(path[-1]),
    count: Stage = unchanged,
    rate: Stage = lambda alpha, X: alpha,
    final: Any = -1,
    measure: Stage = lambda X, y, theta: np.sum(cost.model(X, y, theta)),
    record: Stage = unchanged,
) -> tuple[Array, list[float]]:
    def move(at: Array) -> Array:
        return sign * rate(alpha, X) * slope(X, y, at)

    path = [theta]
    for _ in range(count(steps)):
        path.append(update(path, move))
    return path[final], record([measure(X, y, at) for at in path[history]])


@cache
def _from_zero() -> Sample:
    """The run with which lesson 05 ends, taken further."""
    return replace(scaled_size(), theta=np.zeros(2), alpha=0.5, steps=12)


def on_houses(result: list[Array], houses: Sample) -> str:
    start = cost.model(houses.X, houses.y, houses.theta)
    end = cost.model(houses.X, houses.y, result[0])
    return (
        f"On the {houses.m} houses, with standardised size and α = {houses.alpha}, it "
        f"takes the cost from {start / 1e9:.1f} billion down to {end / 1e9:.2f} "
        f"billion in {houses.steps} steps."
    )


def _one_by_one(path: list[Array], move: Stage) -> Array:
    theta = path[-1].astype(float)
    for j in range(len(theta)):
        theta[j] += move(theta)[j]
    return theta


def _moves_only(which: slice) -> dict[str, Stage]:
    def update(path: list[Array], move: Stage) -> Array:
        theta = path[-1].astype(float)
        theta[which] += move(theta)[which]
        return theta

    return {"update": update}


def _stopped_early(case: Case) -> bool:
    X, y, theta, alpha, steps = EXERCISE.arguments(case.sample)
    return any(close(case.got, descend(X, y, theta, alpha, k)[0]) for k in range(steps))


def _watches_one_weight(cases: list[Case]) -> bool:
    failed = {case.sample for case in cases}
    return (
        all(map(_stopped_early, cases))
        and not failed.isdisjoint(_ONE_AT_REST)
        and failed.isdisjoint(_FLAT)
    )


def _has_another_rate(cases: list[Case]) -> bool:
    """Are they the right steps for some multiple of α, read off a single step?"""
    sample, got, right = cases[0]
    factor = ratio(got - sample.theta, right - sample.theta)
    return factor is not None and all(
        close(got, descend(s.X, s.y, s.theta, factor * s.alpha, s.steps)[0])
        for s, got, _ in cases
    )


def _with_stage(name: str, stage: Stage) -> Stage:
    stages: dict[str, Any] = {name: stage}
    return partial(model, **stages)


def _inherited(stage: str, module: Any, part: int, skip: set[str]) -> list[Mistake]:
    """The mistakes of an earlier exercise, made again inside the loop."""
    return [
        Mistake(
            f"{module.EXERCISE.name}_{mistake.id}",
            f"inside your loop, {mistake.finding}",
            mistake.nudge,
            *(
                _with_stage(stage, w if callable(w) else partial(module.model, **w))
                for w in mistake.ways
            ),
            part=part,
        )
        for mistake in module.MISTAKES
        if mistake.ways and mistake.id not in skip
    ]


# In these one entry of theta starts at its best value, and so never moves.
_ONE_AT_REST = (
    written([[-3, 1], [1, -2], [2, 1]], [1, 4, 10], [5, 0.5, -1], alpha=0.1, steps=4),
    written([[-2], [-1], [3]], [2, 4, 12], [1, 2], alpha=0.1, steps=4),
)
# In these theta bounces between two points of equal cost, far from the bottom. The
# cost is flat, though no slope is small and no weight is at rest.
_FLAT = [
    written([[-1], [-1], [1], [1]], [2, 4, 8, 10], [9, 5], alpha=2.0, steps=steps)
    for steps in (3, 4)
]
_RISING = written([[1], [3], [4]], [3, 8, 7], [1, 1], alpha=0.3, steps=4)

MISTAKES = [
    Mistake(
        "uphill",
        "your steps go uphill",
        "The gradient points the way in which the cost rises. Check the sign in your "
        "update, and which way round your residuals are.",
        {"sign": 1},
    ),
    Mistake(
        "one_weight_at_a_time",
        "you update one weight after another",
        "The later slopes are then measured at a `theta` that has already half moved. "
        "Work out the whole gradient first, then move every weight at once.",
        {"update": _one_by_one},
    ),
    Mistake(
        "gradient_once",
        "every step uses the gradient of the starting point",
        "The first step is right, but the slope changes as `theta` moves. Are the "
        "residuals and the gradient worked out inside the loop, from the newest "
        "`theta`?",
        {"update": lambda path, move: path[-1] + move(path[0])},
    ),
    Mistake(
        "steps_from_start",
        "every step sets out from the starting `theta`",
        "Each step should begin where the last one ended.",
        {"update": lambda path, move: path[0] + move(path[-1])},
    ),
    Mistake(
        "gradient_not_reset",
        "each step adds the gradients of all the steps before it",
        "The sum carries over from one step to the next. Where should it go back to 0?",
        {"update": lambda path, move: path[-1] + sum(map(move, path))},
    ),
    Mistake(
        "theta_replaced",
        "your update replaces `theta` by the step",
        "α times the gradient says how far to move, not where to end up. Move from "
        "where `theta` is.",
        {"update": lambda path, move: move(path[-1])},
        {"update": lambda path, move: -move(path[-1])},
    ),
    Mistake(
        "cost_for_gradient",
        "your update uses the cost where it needs the gradient",
        "The cost says how high you are. Which way is down comes from its slopes.",
        {"slope": cost.model},
    ),
    Mistake(
        "one_step",
        "your function takes one step, however many it is asked for",
        "Is `return` indented inside the loop? Or does every pass start again from "
        "the same `theta`?",
        {"count": lambda steps: 1},
    ),
    Mistake(
        "no_step",
        "the `theta` that you return has not moved",
        "Is the result of the update stored, and under the name that you return?",
        {"count": lambda steps: 0},
    ),
    Mistake(
        "step_too_few",
        "the `theta` that you return is one step short",
        "`range(steps)` goes round `steps` times. Check where your loop starts and "
        "ends, and that you return `theta` as it is after the last update.",
        {"count": lambda steps: steps - 1},
    ),
    Mistake(
        "step_too_many",
        "your function takes one step too many",
        "`range(steps)` goes round `steps` times. Check where your loop starts and "
        "ends.",
        {"count": lambda steps: steps + 1},
    ),
    Mistake(
        "divides_by_m_twice",
        "your steps are m times too small",
        "The gradient is already an average over the m houses. Is it divided by m a "
        "second time?",
        {"rate": lambda alpha, X: alpha / len(X)},
    ),
    Mistake(
        "no_average",
        "your steps are m times too large",
        "The gradient is an average over the m houses, not a total. Where is the 1/m?",
        {"rate": lambda alpha, X: alpha * len(X)},
    ),
    Mistake(
        "step_size",
        "your steps point the right way, but are not `alpha` times the gradient",
        "Every one is out by the same factor. Look for a spare number in the update or "
        "in the gradient, which has no 2 and no ½.",
        {"rate": lambda alpha, X: 2 * alpha},
        {"rate": lambda alpha, X: alpha / 2},
        sign=_has_another_rate,
    ),
    Mistake(
        "alpha_changes",
        "your learning rate changes from step to step",
        "The first step is right. Use the same `alpha` for all of them.",
        {"update": lambda path, move: path[-1] + move(path[-1]) / len(path)},
        *(
            {"update": lambda p, move, k=k: p[-1] + move(p[-1]) * k ** (len(p) - 1)}
            for k in (0.5, 0.9, 0.95, 0.99)
        ),
    ),
    Mistake(
        "returns_path",
        "you return `theta` at every step, not the final one",
        "The path is right. Return only where it ends.",
        {"final": np.s_[1:]},
        {"final": np.s_[:]},
    ),
    Mistake(
        "no_alpha",
        "your steps are not multiplied by `alpha`",
        "Each moves by the whole gradient. The learning rate says what fraction of it "
        "to take.",
        {"rate": lambda alpha, X: 1},
    ),
    Mistake(
        "alpha_twice",
        "your steps are multiplied by `alpha` twice",
        "The gradient itself has no α in it. Only the update does.",
        {"rate": lambda alpha, X: alpha**2},
    ),
    Mistake(
        "update_repeated",
        "the whole update is made once for every weight",
        "One line moves all of `theta` at once, so it needs no loop over the weights.",
        {"rate": lambda alpha, X: alpha * X.shape[1]},
    ),
    Mistake(
        "momentum",
        "each step carries on part of the step before",
        "Here a step depends only on the gradient where `theta` is now.",
        {"update": lambda p, move: p[-1] + move(p[-1]) + 0.9 * (p[-1] - p[-2:][0])},
    ),
    Mistake(
        "weights_not_updated",
        "some entries of `theta` never move",
        "Every entry takes a step, the intercept included. Check your range or slice.",
        *map(_moves_only, (np.s_[1:], np.s_[:-1], np.s_[:1], np.s_[-1:])),
    ),
    Mistake(
        "watches_one_weight",
        "your loop stops as soon as one entry of `theta` stops changing",
        "In this example one entry starts at its best value while the others have far "
        "to go. One weight at rest says nothing of the others. Stop only when every "
        "slope, or the change in every weight, is tiny; or take all the steps.",
        sign=_watches_one_weight,
    ),
    Mistake(
        "stops_early",
        "your loop stops before it has taken all its steps",
        "The steps that it takes are right. Check the range of the loop, and any test "
        "that leaves it. A flat or rising cost does not mean that you have arrived. "
        "Stop only when every slope is tiny, whatever its sign; or take all the steps.",
        sign=lambda cases: all(map(_stopped_early, cases)),
    ),
    *_inherited(
        "slope",
        gradient,
        part=0,
        skip={
            "wrong_sign",
            "no_average",
            "divides_by_m_twice",
            "returns_in_loop",
            "last_slope_only",
            "factor_two",
            "keeps_half",
            "returns_cost",
        },
    ),
    Mistake(
        "same_cost",
        "your list holds the same cost at every step",
        "Your `theta` is right. Is the cost worked out inside the loop, from the "
        "newest `theta`?",
        {"record": lambda costs: [costs[0]] * len(costs)},
        {"record": lambda costs: [costs[-1]] * len(costs)},
        part=1,
    ),
    Mistake(
        "one_cost",
        "you return one cost, not one for each step",
        "Your `theta` is right. Make the list before the loop, and append to it "
        "inside.",
        {"record": lambda costs: costs[-1]},
        {"record": lambda costs: costs[0]},
        part=1,
    ),
    Mistake(
        "no_costs",
        "your list of costs is empty",
        "Your `theta` is right. Append the cost to the list on every pass of the loop.",
        {"record": lambda costs: []},
        part=1,
    ),
    Mistake(
        "appends_to_zeros",
        "your costs come after a row of zeros",
        "Your `theta` is right. Appending makes a list longer, so start from an empty "
        "one.",
        {"record": lambda costs: [0] * len(costs) + costs},
        part=1,
    ),
    Mistake(
        "costs_added_up",
        "each cost in your list includes those before it",
        "Your `theta` is right. The sum carries over from one step to the next: where "
        "should it go back to 0?",
        {"record": np.cumsum},
        part=1,
    ),
    Mistake(
        "records_theta",
        "your list holds weights or slopes, not costs",
        "Your `theta` is right. The cost is one number for each step.",
        {"measure": lambda X, y, theta: theta},
        {"measure": gradient.model},
        {"measure": lambda *problem: np.linalg.norm(gradient.model(*problem))},
        part=1,
    ),
    *_inherited("measure", cost, part=1, skip=set()),
]

EXERCISE = Exercise(
    lesson=6,
    solution=descend,
    returns=[Part("final theta", ("parameter",)), Part("list of costs", ("step",))],
    hints=[
        "One step works out the gradient where `theta` is now, and moves `theta` the "
        "opposite way by `alpha` times that. Do it `steps` times, and note the cost "
        "each time.",
        "Make an empty list before a `for` loop. Inside the loop, update `theta` and "
        "append the cost; `cl.gradient` and `cl.cost` will do the sums. Return both "
        "after the loop.",
        "Inside `for step in range(steps):` write `theta = theta - ... * ...`, then "
        "`costs.append(...)`. Do not use `-=`, which would change the caller's array. "
        "End with `return theta, costs`.",
    ],
    on_houses=on_houses,
    mistakes=MISTAKES,
    model=model,
    # The cost after each step, before each step, or both.
    conventions=[{"history": h} for h in (np.s_[1:], np.s_[:-1], np.s_[:])],
    samples=[*SAMPLES[:4], *_ONE_AT_REST, *SAMPLES[4:], *_FLAT, _RISING],
    houses=_from_zero,
)
