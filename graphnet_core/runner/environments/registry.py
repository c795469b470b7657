"""The environments that `graphnet backends install` made.

Each is a folder under `home()`. It counts from the moment that its `environment.json` appears, which is last.
"""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import List

from graphnet_core.common.errors import UsageError
from graphnet_core.common.files import data_folder, open_text
from graphnet_core.common.validation import validated

MARKER = "environment.json"
UNFINISHED = "graphnet-unfinished"
"""In a folder that is being made or deleted. It is the proof that what a kill left is GraphNet's own."""
FORMAT = 1


@dataclass(frozen=True)
class Environment:
    name: str
    folder: Path
    requirements: List[str]
    backends: List[str]
    """Those that the requirements brought, without the core's own."""
    python_version: str
    import_path: List[str]

    @property
    def python(self) -> str:
        return str(self.folder / "bin" / "python")


def home() -> Path:
    return data_folder() / "environments"


def environments() -> list[Environment]:
    """In the order in which they were made."""
    found = []
    for marker in sorted(home().glob(f"*/{MARKER}")):
        try:
            with open_text(marker) as text:
                data = json.load(text)
            if data.pop("format") > FORMAT:
                raise UsageError(f"{marker}: written by a newer graphnet-core. Upgrade, or delete its folder.")
            found.append(validated({**data, "folder": marker.parent}, Environment))
        except FileNotFoundError:
            continue  # removed just now
        except (OSError, ValueError, TypeError, KeyError, AttributeError):
            raise UsageError(f"{marker}: damaged. Delete its folder, and install that backend again.") from None
    return found


def register(environment: Environment) -> None:
    data = {"format": FORMAT, **asdict(environment)}
    del data["folder"]
    draft = environment.folder / UNFINISHED
    draft.write_text(json.dumps(data, indent=2))
    draft.replace(environment.folder / MARKER)
