"""How many wrong answers does the checker reject, and how many does it name?

Each exercise's solution, and each of the other right answers below, is changed in one
place in every way listed in `changes`. A mutant is dropped as equivalent if it agrees
with the solution on 12 random problems that the checker never sees, and leaves its
arguments alone. The rest are wrong, and are checked.

"Named" is counted apart for mutants that run, since an error is easy to name.
"""

import ast
import copy
import warnings
from collections import Counter
from collections.abc import Callable, Iterator

import numpy as np

import course_lib as cl
from course_lib.exercises.catalogue import exercises, solution_source

OTHER_ANSWERS = """
def predict(X, theta):
    return X @ theta

def predict(X, theta):
    predicted = np.zeros(X.shape[0])
    for i in range(X.shape[0]):
        for j in range(X.shape[1]):
            predicted[i] += X[i, j] * theta[j]
    return predicted

def standardise(features):
    m, n = features.shape
    mean = np.sum(features, axis=0) / m
    std = np.sqrt(np.sum((features - mean) ** 2, axis=0) / (m - 1))
    scaled = np.zeros((m, n))
    for j in range(n):
        scaled[:, j] = (features[:, j] - mean[j]) / std[j]
    return scaled, mean, std

def cost(X, y, theta):
    m = len(y)
    residuals = X @ theta - y
    return np.sum(residuals**2) / (2 * m)

def cost(X, y, theta):
    total = 0
    for i in range(X.shape[0]):
        total += (X[i] @ theta - y[i]) ** 2
    return 1 / (2 * X.shape[0]) * total

def gradient(X, y, theta):
    m = len(y)
    residuals = X @ theta - y
    return X.T @ residuals / m

def gradient(X, y, theta):
    slopes = np.zeros(X.shape[1])
    for j in range(X.shape[1]):
        total = 0
        for i in range(X.shape[0]):
            total += (X[i] @ theta - y[i]) * X[i, j]
        slopes[j] = total / X.shape[0]
    return slopes

def unscale(theta, mean, std):
    raw = theta.copy()
    for j in range(len(mean)):
        raw[j + 1] = theta[j + 1] / std[j]
        raw[0] -= raw[j + 1] * mean[j]
    return raw

def r_squared(y, predicted):
    top, bottom = 0, 0
    for i in range(len(y)):
        top += (y[i] - predicted[i]) ** 2
        bottom += (y[i] - np.mean(y)) ** 2
    return 1 - top / bottom
"""

OPERATORS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add, ast.Mult],
    ast.Mult: [ast.Div, ast.Add, ast.Pow],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.Pow: [ast.Mult, ast.BitXor],
    ast.MatMult: [ast.Mult],
}
FUNCTIONS = {
    "sum": ["mean", "max"],
    "mean": ["sum", "median"],
    "std": ["var"],
    "sqrt": ["abs"],
    "zeros": ["ones"],
}


def changes(node: ast.AST) -> Iterator[ast.AST]:
    """What one node may be changed into."""

    def but(**fields: object) -> ast.AST:
        return type(node)(**dict(ast.iter_fields(node)) | fields)

    if isinstance(node, ast.BinOp | ast.AugAssign):
        yield from (but(op=other()) for other in OPERATORS.get(type(node.op), []))
    match node:
        case ast.BinOp(left, _, right):
            yield from (left, right, but(left=right, right=left))
        case ast.AugAssign(target, _, value):
            yield ast.Assign([target], value)
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Attribute(value, "T"):
            yield value
        case ast.Attribute(_, name) if name in FUNCTIONS:
            yield from (but(attr=other) for other in FUNCTIONS[name])
        case ast.Call(ast.Name("range"), [stop]):
            yield but(args=[ast.Constant(1), stop])
            for sign in (ast.Add, ast.Sub):
                yield but(args=[ast.BinOp(stop, sign(), ast.Constant(1))])
        case ast.Call(keywords=[_, *others]):
            yield but(keywords=others)
        case ast.Name("i" | "j" as index, ast.Load()):
            yield from (ast.Constant(0), but(id="j" if index == "i" else "i"))


class Replace(ast.NodeTransformer):
    def __init__(self, old: ast.AST, new: ast.AST) -> None:
        self.old, self.new = old, new

    def visit(self, node: ast.AST) -> ast.AST:
        return self.new if node is self.old else self.generic_visit(node)


def mutate(source: str) -> Iterator[str]:
    tree = ast.parse(source)
    for position, node in enumerate(ast.walk(tree)):
        for new in changes(node):
            mutant = copy.deepcopy(tree)
            mutant = Replace(list(ast.walk(mutant))[position], new).visit(mutant)
            yield ast.unparse(ast.fix_missing_locations(mutant))


def define(name: str, source: str) -> Callable:
    notebook = {"np": np}
    exec(compile(source, "cell", "exec"), notebook)
    return notebook[name]


def problems(name: str) -> Iterator[list]:
    random = np.random.default_rng(0)
    for m in range(8, 20):
        n = int(random.integers(1, 6))
        features = random.normal(2, 3, (m, n))
        values = {
            "features": features,
            "X": np.column_stack([np.ones(m), features]),
            "y": random.normal(5, 9, m),
            "predicted": random.normal(4, 9, m),
            "theta": random.normal(size=n + 1),
            "mean": random.normal(size=n),
            "std": random.uniform(0.5, 3, n),
            "alpha": 0.01,
            "steps": m - 7,
        }
        yield [values[each] for each in exercises()[name].parameters]


def behaviour(name: str, function: Callable) -> np.ndarray | None:
    """All its results, and its arguments afterwards; None if it raises."""
    numbers = []
    try:
        for arguments in problems(name):
            result = function(*arguments)
            parts = result if isinstance(result, tuple) else [result]
            numbers += [np.ravel(each) for each in [*parts, *arguments]]
    except Exception:
        return None
    return np.concatenate(numbers)


def wrong_mutants(name: str) -> Iterator[tuple[str, Callable, bool]]:
    """The source of each, its function, and whether it runs."""
    solution = solution_source(name)
    accepted = {solution, solution.replace("ddof=1", "ddof=0")}
    right = [behaviour(name, define(name, source)) for source in accepted]
    others = [ast.unparse(f) for f in ast.parse(OTHER_ANSWERS).body if f.name == name]
    mutants = [mutant for source in [solution, *others] for mutant in mutate(source)]
    for source in dict.fromkeys(mutants):
        function = define(name, source)
        with warnings.catch_warnings(action="ignore"):
            got = behaviour(name, function)
        if got is None or not any(
            got.shape == each.shape and np.allclose(got, each, rtol=1e-9)
            for each in right
        ):
            yield source, function, got is not None


def main() -> None:
    columns = [
        "Wrong mutants",
        "Rejected",
        "Named",
        "Run without error",
        "Of those, named",
    ]
    counts = {name: Counter() for name in exercises()}
    for name, count in counts.items():
        for _, function, runs in wrong_mutants(name):
            verdict = cl.check(name, function)
            named = verdict.mistake not in (None, "raises")
            facts = [True, not verdict.passed, named, runs, runs and named]
            count.update(dict(zip(columns, map(int, facts), strict=True)))
    counts["all"] = sum(counts.values(), Counter())
    print(f"| Exercise | {' | '.join(columns)} |\n|---|{'---:|' * len(columns)}")
    for name, count in counts.items():
        print(f"| {name} | {' | '.join(str(count[each]) for each in columns)} |")


if __name__ == "__main__":
    main()
