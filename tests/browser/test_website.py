"""The exported website, opened from its folder in Chromium with no network."""

from pathlib import Path
from urllib.parse import urldefrag, urlparse
from urllib.request import url2pathname

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe

from course_lib import locations
from course_lib.cli.main import main

LESSONS = locations.lessons()
PAGES = ["index", *(lesson.stem for lesson in LESSONS)]
PHONE = {"width": 360, "height": 740}
pytestmark = pytest.mark.filterwarnings("ignore:::myst_parser")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site") / "le cours d'été"
    main(["export", str(folder)])
    return folder


@pytest.fixture
def visit(browser, site):
    page = browser.new_page(viewport=PHONE, offline=True)
    trouble = []
    page.on("requestfailed", lambda request: trouble.append(request.url))
    page.on("pageerror", lambda error: trouble.append(str(error)))

    def visit(name, query=""):
        page.goto((site / f"{name}.html").as_uri() + query)
        page.evaluate("async () => { await window.MathJax?.startup.promise }")
        page.evaluate(
            "document.querySelectorAll('details').forEach(d => d.open = true)"
        )
        return page

    yield visit
    page.close()
    assert trouble == []


def each(page, selector, attribute):
    script = "(found, attribute) => found.map(element => element[attribute])"
    return page.eval_on_selector_all(selector, script, attribute)


def assert_links_resolve(page):
    for link in set(each(page, "a[href]:not([href^=http])", "href")):
        address, fragment = urldefrag(link)
        target = Path(url2pathname(urlparse(address).path))
        assert target.is_file(), link
        assert not fragment or f'id="{fragment}"' in target.read_text("utf-8"), link


def assert_mathematics_is_set(page):
    assert page.locator(".math:not(:has(mjx-container svg))").count() == 0
    assert page.locator("[data-mjx-error], mjx-container [fill=red]").count() == 0
    cut_off = "found => found.filter(e => e.scrollWidth > e.clientWidth + 1).length"
    assert page.eval_on_selector_all(".math-wrapper", cut_off) == 0
    prose = page.locator("article :is(p, summary):not(.output *)").all_inner_texts()
    assert [text for text in prose if "\\" in text or "`" in text] == []


def assert_accessible(page):
    options = {"resultTypes": ["violations"], "preload": False}
    found = Axe().run(page, context="article", options=options).response["violations"]
    serious = [v for v in found if v["impact"] in ("serious", "critical")]
    assert [(v["id"], v["nodes"][0]["html"]) for v in serious] == []


@pytest.mark.parametrize("name", PAGES)
def test_a_page_reads_on_a_phone(visit, name):
    page = visit(name)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert_links_resolve(page)
    assert_mathematics_is_set(page)
    assert_accessible(page)

    place = PAGES.index(name)
    for kind, beside in [
        ("prev", PAGES[:place][-1:]),
        ("next", PAGES[place + 1 :][:1]),
    ]:
        links = each(page, f"a.{kind}-page", "href")
        assert [Path(link).stem for link in links] == beside

    cells = nbformat.read(LESSONS[place - 1], 4).cells if place else []
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    figures = [o for o in outputs if "image/png" in o.get("data", {})]
    alts = [figure.metadata["image/png"]["alt"] for figure in figures]
    assert each(page, "article img", "alt") == alts
    assert all(alts) and all(each(page, "article img", "naturalWidth"))
    assert page.locator(".alt-text").count() == 0


def test_an_exercise_has_a_worked_answer_and_reads_in_the_dark(visit):
    page = visit("04_the_vectorised_cost")
    answer = page.locator("details", has_text="A worked answer")
    assert "def cost(X, y, theta)" in answer.inner_text()
    assert "not attempted" not in page.inner_text("article").lower()
    page.emulate_media(color_scheme="dark")
    assert_accessible(page)


def test_search_finds_a_lesson(visit):
    page = visit("search", "?q=bootstrap")
    page.locator("#search-results a[href^='10_reading']").first.wait_for()
