"""Find the exercises: every module of `definitions` that defines EXERCISE."""

import ast
import difflib
import importlib
import inspect
import pkgutil
from functools import cache

from . import definitions
from .exercise import Exercise


@cache
def exercises() -> dict[str, Exercise]:
    """The exercises by name, in the order of the lessons."""
    modules = [
        importlib.import_module(f"{definitions.__name__}.{module.name}")
        for module in pkgutil.iter_modules(definitions.__path__)
    ]
    found = [module.EXERCISE for module in modules if hasattr(module, "EXERCISE")]
    return {each.name: each for each in sorted(found, key=lambda each: each.lesson)}


def find(name: str) -> Exercise:
    known = exercises()
    if not isinstance(name, str):
        problem = 'The name of the exercise comes first, in quotes, as in "cost".'
    elif name not in known:
        nearest = difflib.get_close_matches(name.lower(), known, n=1)
        problem = f"There is no exercise called {name!r}."
        problem += f" Did you mean {nearest[0]!r}?" if nearest else ""
    else:
        return known[name]
    raise ValueError(f"{problem} The exercises are: {', '.join(known)}.")


def solution_source(name: str) -> str:
    """The worked answer as a student would type it: no annotations."""
    exercise = find(name)
    source = inspect.getsource(exercise.solution)
    definition = ast.parse(source).body[0]
    assert isinstance(definition, ast.FunctionDef)
    body = source.splitlines()[definition.body[0].lineno - 1 :]
    return "\n".join([f"def {name}({', '.join(exercise.parameters)}):", *body])
