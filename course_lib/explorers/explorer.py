"""Joins a scene to its controls."""

import base64
import html
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

import ipywidgets as widgets
from traitlets import Unicode

from course_lib.explorers.scene import Scene
from course_lib.figures.picture import Picture

CSS = Path(__file__).with_name("explorer.css").read_text(encoding="utf-8")


class Layer(widgets.Image):
    """An image widget has no alt text, so screen readers are given its tooltip."""

    description = Unicode().tag(sync=True)  # without one, a tooltip breaks the view


class Explorer:
    """Shows itself when it ends a cell: live, or as a still picture with no kernel.

    Each control is named after an argument of the scene's `move`. A widget lives as
    long as its kernel, so a function that makes an explorer is cached: running its
    cell again shows the same one, with the controls back at their start.
    """

    def __init__(
        self,
        draw: Callable[[], Scene],
        *,
        play: str = "",
        still: dict[str, float] | None = None,
        **controls: widgets.ValueWidget,
    ) -> None:
        """`play` names a control that also gets a play button.

        `still` holds values for the still picture, where the start would say little.
        """
        self.draw, self.controls = draw, controls
        self.scene = draw()
        self.start = self.values()
        sentence = self.scene.move(**self.start | (still or {}))
        self.scene.fix_layout()
        self.still = Picture(self.scene.figure, f"{self.scene.alt} {sentence}").bundle()

        backdrop = Layer(value=self.scene.backdrop(), tooltip=self.scene.alt)
        self.overlay = Layer(format="url", tooltip="The parts that move")
        self.words = widgets.HTML().add_class("explorer-words")
        rows = [_with_play(c) if n == play else c for n, c in controls.items()]
        self.widget = widgets.VBox(
            [
                widgets.HTML(f"<style>{CSS}</style>", layout={"display": "none"}),
                widgets.Box(rows).add_class("explorer-controls"),
                widgets.Box([backdrop, self.overlay]).add_class("explorer-picture"),
                self.words,
            ],
            layout={"max_width": f"{100 * self.scene.figure.get_figwidth():.0f}px"},
        ).add_class("explorer")

        self.update()
        for control in controls.values():
            control.observe(self.update, "value")

    def values(self) -> dict[str, Any]:
        return {name: control.value for name, control in self.controls.items()}

    def update(self, _change: object = None) -> None:
        try:
            sentence = self.scene.move(**self.values())
            # A browser loads an address like this sooner than it loads a file's bytes.
            svg = base64.b64encode(self.scene.overlay())
            self.overlay.value = b"data:image/svg+xml;base64," + svg
            self.words.value = f'<div role="status">{html.escape(sentence)}</div>'
        except Exception:  # ipywidgets would send it to a log that nobody has open
            report = html.escape(traceback.format_exc())
            self.words.value = f'<pre class="explorer-error">{report}</pre>'

    def _repr_mimebundle_(self, **_: object) -> tuple[dict, dict]:
        for name, value in self.start.items():
            self.controls[name].value = value
        data, metadata = self.still
        return self.widget._repr_mimebundle_() | data, metadata


def slider(
    label: str, start: int, low: int, high: int, step: int = 1
) -> widgets.IntSlider:
    return widgets.IntSlider(start, low, high, step, description=label)


def alpha_slider(
    start: float, low: float, high: float, step: float
) -> widgets.FloatLogSlider:
    """The learning rate, from 10**low to 10**high."""
    return widgets.FloatLogSlider(
        start, min=low, max=high, step=step, description="Learning rate α (log scale)"
    )


def _with_play(control: widgets.IntSlider) -> widgets.HBox:
    play = widgets.Play(control.value, control.min, control.max, interval=250)
    play.show_repeat = False
    widgets.jslink((control, "value"), (play, "value"))
    return widgets.HBox([control, play])
