"""From a new clone to a JupyterLab that is serving: run.py against venv and pip.

    python benchmarks/first_start.py

Each way gets its own clone and an empty download cache, and is timed until JupyterLab
prints its address. Downloads are included, so a slow network narrows the gap.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = Path(sys.base_prefix, "bin", "python3")  # not the one in a venv
RUN_PY = f"exec '{PYTHON}' run.py -- --no-browser"
BY_HAND = (
    f"'{PYTHON}' -m venv .venv && .venv/bin/pip install -qq -e . "
    "&& exec .venv/bin/course start -- --no-browser"
)


def seconds_to_serve(command: str, clone: Path) -> float:
    if not clone.exists():
        subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
    start = time.perf_counter()
    with subprocess.Popen(
        command,
        shell=True,
        cwd=clone,
        env=os.environ | {"XDG_CACHE_HOME": str(clone / "cache")},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as server:
        if not any("?token=" in line for line in server.stderr or []):
            raise RuntimeError(f"JupyterLab did not start: {command}")
        seconds = time.perf_counter() - start
        server.terminate()
        server.communicate()
    return seconds


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        first, again = (seconds_to_serve(RUN_PY, Path(folder, "a")) for _ in range(2))
        by_hand = seconds_to_serve(BY_HAND, Path(folder, "b"))
    print("| To a serving JupyterLab | Seconds |\n|:--|--:|")
    print(f"| venv, pip and `course start`, by hand | {by_hand:.1f} |")
    print(f"| `python3 run.py`, first time | {first:.1f} ({by_hand / first:.1f}×) |")
    print(f"| `python3 run.py`, again | {again:.1f} |")


if __name__ == "__main__":
    main()
