"""A fitted model in words, as plain text and as HTML."""

from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING

import numpy as np

from .names import quoted, shorten
from .omissions import reasons_in_brief

if TYPE_CHECKING:
    from .model import Fit

MAX_LINES = 30  # in each part of the summary


def as_text(model: "Fit") -> str:
    first, *terms = _equation(model)
    lines = [first, *(f"    {term}" for term in terms), "", _scores(model)]
    for heading, items in _sections(model).items():
        lines += ["", f"{heading}:", *(f"  - {item}" for item in items)]
    return "\n".join(lines)


def as_html(model: "Fit") -> str:
    equation = "\n    ".join(_equation(model))
    parts = [f"<pre>{escape(equation)}</pre>", f"<p>{_inert(_scores(model))}</p>"]
    for heading, items in _sections(model).items():
        bullets = "".join(f"<li>{_inert(item)}</li>" for item in items)
        parts.append(f"<p><strong>{heading}</strong></p><ul>{bullets}</ul>")
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _inert(text: str) -> str:
    """Escaped, and with each $ and \\ fenced off so that MathJax cannot pair them."""
    return escape(text).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")


def _equation(model: "Fit") -> list[str]:
    terms = (
        f"{'−' if weight < 0 else '+'} {_rounded(abs(weight))} × {shorten(name)}"
        for name, weight in model.coefficients.items()
    )
    first = f"{shorten(model.target)} = {_rounded(model.intercept)}"
    return [first, *_capped(terms, "coefficients")]


def _scores(model: "Fit") -> str:
    return (
        f"R² = {model.r_squared:.3f}, RMSE = {_rounded(model.rmse)}. Fitted by "
        f"{model.method.replace('_', ' ')} on {model.rows:,} of "
        f"{len(model.design.target.values):,} rows."
    )


def _sections(model: "Fit") -> dict[str, list[str]]:
    columns = (
        f"{quoted(name)}: {reason}." for name, reason in model.left_out_columns.items()
    )
    sections = {
        "Notes": _capped(model.notes, "notes"),
        "Columns left out": _capped(columns, "left_out_columns"),
        "Rows left out": _capped(reasons_in_brief(model.design), "left_out_rows"),
    }
    return {heading: items for heading, items in sections.items() if items}


def _capped(lines: Iterable[str], attribute: str) -> list[str]:
    lines = list(lines)
    if len(lines) <= MAX_LINES:
        return lines
    return [
        *lines[:MAX_LINES],
        f"… and {len(lines) - MAX_LINES:,} more in .{attribute}",
    ]


def _rounded(number: float) -> str:
    """Four significant digits, or the nearest whole number if that has more."""
    if 1000 <= np.abs(number) < 1e15:
        text = f"{number:,.0f}"
    else:
        text = f"{number:.4g}"
    return text.replace("-", "−", 1) if number < 0 else text
