"""Serves the website and takes its tasks in Chromium, for the tests and benchmarks."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Locator, Page


class _PlainHost(SimpleHTTPRequestHandler):
    """It compresses nothing."""

    def handle(self) -> None:
        with suppress(ConnectionError):  # the reader left the page
            super().handle()

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def serve(folder: Path) -> Iterator[str]:
    """Gives the folder's address on loopback."""
    handler = partial(_PlainHost, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def check(task: Locator, typed: str | None = None) -> str:
    """Type or choose an answer, press Check, and give the verdict's words."""
    if typed is not None and task.get_by_role("radio").count():
        task.get_by_role("radio", name=typed.strip("\"'"), exact=True).check()
    elif typed is not None:
        task.get_by_role("textbox").fill(typed)
    task.get_by_role("button", name="Check").click()
    return task.locator(".verdict:not([aria-busy])").inner_text()


def first_view_bytes(page: Page) -> int:
    """All that a page has fetched once it is quiet, apart from Python."""
    page.wait_for_load_state("networkidle")
    return page.evaluate(
        """performance.getEntries()
        .filter(entry => entry.decodedBodySize && !entry.name.includes('/python/'))
        .reduce((sum, entry) => sum + entry.decodedBodySize, 0)"""
    )
