"""The shared mechanism, and what every explorer must do at every position."""

import base64
import io
import re
from itertools import product
from xml.etree import ElementTree

import ipywidgets
import matplotlib.style
import numpy as np
import pytest
from matplotlib.lines import Line2D
from matplotlib.text import Text
from PIL import Image

import course_lib as cl
from course_lib.explorers import parts
from course_lib.explorers.explorer import Explorer, slider
from course_lib.explorers.scene import Scene, wide_figure

pytestmark = pytest.mark.filterwarnings("error")
NAMES = [name for name in dir(cl) if name.startswith("explore_")]


@pytest.fixture(params=NAMES)
def explorer(request):
    explorer = getattr(cl, request.param)()
    explorer._repr_mimebundle_()  # back to the start
    return explorer


def positions(control):
    count = round((control.max - control.min) / control.step) + 1
    notches = control.min + control.step * np.arange(count)
    return (control.base**notches if hasattr(control, "base") else notches).tolist()


def corners(explorer):
    ends = [[p[0], p[-1]] for p in map(positions, explorer.controls.values())]
    for values in product(*ends):
        yield dict(zip(explorer.controls, values, strict=True))


def svg(explorer):
    return ElementTree.fromstring(
        base64.b64decode(bytes(explorer.overlay.value).partition(b",")[2])
    )


def reciprocal():
    figure = wide_figure("One over x")
    dot = parts.moving_dot(figure.subplots())

    def move(x):
        dot.set_data([0], [0.05 / x])
        return f"<b>{x}</b>"

    return Scene(figure, "A dot.", move)


def test_every_position_of_every_control_gives_a_picture_and_a_sentence(explorer):
    for name, control in explorer.controls.items():
        sentences = set()
        for value in positions(control):
            control.value = value
            assert explorer.words.value.startswith('<div role="status">')
            drawn = ElementTree.tostring(svg(explorer), encoding="unicode")
            assert not re.search(r"\b(nan|inf)\b", explorer.words.value + drawn)
            sentences.add(explorer.words.value)
        assert len(sentences) == len(positions(control))
        control.value = explorer.start[name]


def test_words_stay_in_the_picture_at_the_ends_of_the_controls(explorer):
    figure = explorer.scene.figure
    for values in corners(explorer):
        explorer.scene.move(**values)
        texts = [a for a in explorer.scene.moving if isinstance(a, Text)]
        boxes = [text.get_window_extent() for text in texts if text.get_visible()]
        for number, box in enumerate(boxes):
            assert figure.bbox.count_contains(box.corners()) == 4, values
            assert box.count_overlaps(boxes[:number]) == 0, values


def test_dots_stay_on_their_axes_unless_the_run_diverged(explorer):
    for values in corners(explorer):
        if "diverged" in explorer.scene.move(**values):
            continue
        for dot in explorer.scene.moving:
            if isinstance(dot, Line2D) and len(dot.get_xydata()) == 1:
                point = dot.axes.transData.transform(dot.get_xydata())[0]
                assert dot.axes.bbox.padded(0.5).contains(*point), values


def test_controls_start_on_a_notch_and_say_what_they_are(explorer):
    counts = {"Step", "Bedrooms", "Floors"}
    for control in explorer.controls.values():
        assert np.isclose(positions(control), control.value, 1e-9, 0).any()
        assert control.description in counts or re.search(
            r"\(.+\)", control.description
        )


def test_one_output_holds_the_widget_and_a_described_still_picture(explorer):
    data, metadata = explorer._repr_mimebundle_()
    view = data["application/vnd.jupyter.widget-view+json"]
    assert view["model_id"] == explorer.widget.model_id
    assert data["text/plain"] == metadata["image/png"]["alt"]
    assert data["text/plain"].startswith(explorer.scene.alt)
    assert re.search(r"\d", data["text/plain"].removeprefix(explorer.scene.alt))

    files = base64.b64decode(data["image/png"]), explorer.scene.backdrop()
    still, backdrop = (
        np.asarray(Image.open(io.BytesIO(file)).convert("L"), float) for file in files
    )
    # They differ by the moving parts, and by nothing else.
    assert 0.002 < np.mean(np.abs(still - backdrop) > 40) < 0.05


@pytest.mark.parametrize("name", NAMES)
def test_running_a_cell_again_makes_no_widgets_and_starts_afresh(name, monkeypatch):
    first = getattr(cl, name)()
    output, sentence = first._repr_mimebundle_(), first.words.value
    for control in first.controls.values():
        control.value = positions(control)[1]
    assert first.words.value != sentence

    made = []
    monkeypatch.setattr(ipywidgets.Widget, "_widget_construction_callback", made.append)
    again = getattr(cl, name)()
    assert again._repr_mimebundle_() == output
    assert again.words.value == sentence
    assert made == []


def test_an_error_in_a_move_is_shown_until_a_move_works():
    explorer = Explorer(reciprocal, x=slider("x", 1, 0, 2))
    explorer.controls["x"].value = 0
    assert "ZeroDivisionError" in explorer.words.value
    assert "0.05 / x" in explorer.words.value
    explorer.controls["x"].value = 2
    assert explorer.words.value == '<div role="status">&lt;b&gt;2&lt;/b&gt;</div>'


def test_a_readers_own_style_is_neither_used_nor_changed():
    with matplotlib.style.context(["dark_background", {"figure.autolayout": True}]):
        before = dict(matplotlib.rcParams)
        styled = cl.explore_line.__wrapped__()
        assert dict(matplotlib.rcParams) == before
    assert styled.still == cl.explore_line().still
