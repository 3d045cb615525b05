"""A finished figure with its alt text, ready to show in a notebook."""

import base64
import html
import io
from dataclasses import dataclass
from typing import Any

from IPython.display import display
from matplotlib.figure import Figure
from PIL import Image

from course_lib.figures.style import styled


@dataclass(frozen=True)
class Picture:
    """Shows itself when it ends a cell. `.figure` is the matplotlib figure."""

    figure: Figure
    alt: str

    @styled
    def png(self) -> bytes:
        """Twice the size shown, to stay sharp; 256 colours, to stay small."""
        pixels, file = io.BytesIO(), io.BytesIO()
        self.figure.savefig(pixels, format="tiff", dpi=200)
        image = Image.open(pixels).convert("RGB")
        image.quantize(method=Image.Quantize.MEDIANCUT).save(file, "png")
        return file.getvalue()

    def bundle(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """The data and the metadata of a notebook output."""
        data = {
            "image/png": base64.b64encode(self.png()).decode(),
            "text/plain": self.alt,
        }
        width = round(100 * self.figure.get_figwidth())
        return data, {"image/png": {"alt": self.alt, "width": width}}

    def _ipython_display_(self) -> None:
        data, metadata = self.bundle()
        display(data, metadata=metadata, raw=True)
        # JupyterLab ignores an image's alt text, so screen readers get it here.
        unseen = "height:0;overflow:hidden"
        no_formulas = "mathjax_ignore tex2jax_ignore"  # a dollar sign is money
        text = f'<div class="alt-text {no_formulas}" style="{unseen}">'
        display({"text/html": f"{text}{html.escape(self.alt)}</div>"}, raw=True)
