"""Sphinx's settings for the website."""

import re
from importlib.resources import files
from typing import Any

from sphinx.application import Sphinx

project = html_title = "Linear regression, from house prices"
language = "en"
extensions = ["myst_parser", "sphinx.ext.githubpages"]

# Pages keep their notebook's name, so that links between lessons resolve.
source_suffix = {".md": "markdown", ".ipynb": "markdown"}
myst_enable_extensions = ["amsmath", "dollarmath", "strikethrough"]
myst_dmath_double_inline = True
myst_heading_anchors = 3
smartquotes = False

html_theme = "furo"
html_copy_source = html_show_copyright = html_use_index = False
html_show_search_summary = False  # it needs a server, and the site may have none
html_css_files = ["course.css"]
pygments_style = "a11y-high-contrast-light"
pygments_dark_style = "a11y-high-contrast-dark"

# MathJax in one file, fonts included, so that the site needs no network.
mathjax_path = "tex-svg-full.js"
_mathjax = files("sphinx-mathjax-offline") / "static" / "mathjax" / mathjax_path
html_static_path = ["course.css", str(_mathjax)]


def _scroll_by_keyboard(
    app: Sphinx, name: str, template: str, context: dict[str, Any], tree: object
) -> None:
    scrollers = r'<pre\b|<div(?= class="table-wrapper)'
    context["body"] = re.sub(scrollers, r'\g<0> tabindex="0"', context.get("body", ""))


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _scroll_by_keyboard)
