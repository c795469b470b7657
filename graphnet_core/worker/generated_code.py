"""`--keep-code`: saving what the compiler produced, once the job's verdict is safe."""

from __future__ import annotations

import traceback
from pathlib import Path
from typing import Callable, Mapping, Union

from graphnet_core.errors import MachineError
from graphnet_core.protocol.tasks import JobResult

from .process.channel import Channel
from .process.status import finish_job

GetCode = Callable[[], Mapping[str, Union[str, bytes]]]


def keep_code(get_code: GetCode, folder: str, result: JobResult, channel: Channel) -> None:
    """The jobs get their `result` first, so that no error, crash or hang of the hook can change it."""
    for position in list(channel.unfinished):
        finish_job(position, result, channel)
    channel.phase("compile")  # which lets other jobs go on
    try:
        files = {name: code.encode() if isinstance(code, str) else bytes(code) for name, code in get_code().items()}
    except Exception:
        print("The backend's graphnet_code failed:", traceback.format_exc())
        return
    write_files(files, folder)


def write_files(files: Mapping[str, bytes], folder: str) -> None:
    """Side by side, whatever folders their names have."""
    try:
        for name, content in files.items():
            Path(folder, Path(name).name).write_bytes(content)
    except OSError as error:
        raise MachineError(f"Cannot write in {folder}: {error.strerror}.") from None
