"""Turns an executed lesson into a Markdown page for Sphinx."""

import base64
import html
import re
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from course_lib.exercises.catalogue import solution_source

WIDGET = "application/vnd.jupyter.widget-view+json"
CHECK = re.compile(r"""^cl\.check\(\s*["'](\w+)["']""", re.MULTILINE)


def page(lesson: Path, pictures: Path) -> str:
    """The lesson's text, code and outputs. Its figures are saved in `pictures`."""
    blocks = []
    for number, cell in enumerate(nbformat.read(lesson, as_version=4).cells):
        if cell.cell_type == "markdown":
            blocks.append(cell.source)
        elif cell.cell_type == "code" and cell.source.strip():
            blocks.append(_fenced("python", cell.source))
            if check := CHECK.search(cell.source):
                blocks.append(_worked_answer(check[1]))  # no verdict without a kernel
                continue
            for index, output in enumerate(cell.outputs):
                picture = pictures / f"{lesson.stem}-{number}-{index}.png"
                blocks.append(_output(output, picture))
    return "\n\n".join(filter(None, blocks)) + "\n"


def _worked_answer(name: str) -> str:
    code = _fenced("python", solution_source(name).rstrip())
    return f"<details>\n<summary>A worked answer</summary>\n\n{code}\n\n</details>"


def _output(output: NotebookNode, picture: Path) -> str:
    if output.output_type == "stream":
        return _text(output.text)
    if output.output_type == "error":
        return _text(f"{output.ename}: {output.evalue}")
    data = output.data
    if "image/png" in data:
        return _figure(output, picture)
    if WIDGET in data:
        return _html('<p class="still">This control works only in JupyterLab.</p>')
    if "text/html" in data:
        repeats_alt_text = data["text/html"].startswith('<div class="alt-text')
        shown = f'<div class="output" tabindex="0">{data["text/html"]}</div>'
        return "" if repeats_alt_text else _html(shown)
    return data.get("text/markdown") or _text(data.get("text/plain", ""))


def _figure(output: NotebookNode, picture: Path) -> str:
    picture.write_bytes(base64.b64decode(output.data["image/png"]))
    about = output.metadata.get("image/png", {})
    alt = html.escape(about.get("alt") or output.data.get("text/plain", ""))
    address = html.escape(f"{picture.parent.name}/{picture.name}")
    width = f' width="{int(about["width"])}"' if "width" in about else ""
    # The link lets a reader on a phone open the picture at full size.
    image = f'<a href="{address}"><img src="{address}" alt="{alt}"{width}></a>'
    if WIDGET in output.data:
        note = "A still picture. In JupyterLab, controls move it."
        image += f'<figcaption class="still">{note}</figcaption>'
    return _html(f"<figure>{image}</figure>")


def _text(text: str) -> str:
    return _html(f'<pre class="output">{html.escape(text.rstrip())}</pre>')


def _html(markup: str) -> str:
    return _fenced("{raw} html", markup)


def _fenced(kind: str, content: str) -> str:
    fence = "```" + max(re.findall("`+", content), key=len, default="")
    return f"{fence}{kind}\n{content}\n{fence}"
