"""Builds the site in a temporary folder, then publishes it."""

import tempfile
from pathlib import Path

from sphinx.cmd.build import build_main

from course_lib import locations
from course_lib.cli.website.pages import page
from course_lib.cli.website.publish import publish

CONTENTS = """\
# Linear regression, from house prices

A course that goes from a file of real house sales to a model that you wrote yourself,
and to knowing how far to trust it. You need a little Python and school algebra.

These pages show each lesson with its results. To run the code, move the sliders and
have your exercises checked, open the course in JupyterLab.

```{toctree}
:glob:
:maxdepth: 1

[0-9]*
```
"""


def export(folder: Path) -> None:
    """Write the course as a website, and say where it starts."""
    with tempfile.TemporaryDirectory() as temporary:
        source, site = Path(temporary, "source"), Path(temporary, "site")
        pictures = site / "figures"
        source.mkdir()
        pictures.mkdir(parents=True)
        (source / "index.md").write_text(CONTENTS, "utf-8")
        for lesson in locations.lessons():
            (source / lesson.name).write_text(page(lesson, pictures), "utf-8")
        settings, cache = Path(__file__).parent, Path(temporary, "cache")
        arguments = ["-q", "-c", settings, "-d", cache, source, site]
        if build_main(list(map(str, arguments))) != 0:
            raise ValueError("Sphinx could not build the website, as shown above.")
        publish(site, folder)
    print(f"Wrote the website. Open {folder.resolve() / 'index.html'}")
