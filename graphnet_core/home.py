"""Where GraphNet keeps what outlives a run: environments, the corpus and its index."""

import os
from pathlib import Path


def data_folder() -> Path:
    shared = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    return Path(os.environ.get("GRAPHNET_HOME") or shared / "graphnet").absolute()
