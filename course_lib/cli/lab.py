"""JupyterLab, set up for the course."""

import os
import sysconfig
from pathlib import Path

# Read as defaults, so nothing is written to the user's own Jupyter settings.
JUPYTER_CONFIG = Path(__file__).with_name("jupyter_config")


def launch(folder: Path, options: list[str]) -> None:
    """Serve `folder` until the user stops JupyterLab."""
    _put_first("JUPYTER_CONFIG_PATH", str(JUPYTER_CONFIG))
    # This environment's kernel and commands, not others of the same name.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    _put_first("PATH", sysconfig.get_path("scripts"))
    print("Starting JupyterLab. To stop it, press Ctrl+C twice.", flush=True)

    from jupyterlab.labapp import LabApp

    LabApp.launch_instance([f"--ServerApp.root_dir={folder.resolve()}", *options])


def _put_first(variable: str, folder: str) -> None:
    folders = [folder, os.environ.get(variable)]
    os.environ[variable] = os.pathsep.join(filter(None, folders))
