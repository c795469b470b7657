"""`--keep-code`: saving what the compiler produced, once the job's verdict is safe."""

from __future__ import annotations

import traceback
from pathlib import Path
from typing import Callable, Mapping, Union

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
        for name, code in get_code().items():
            flat = "_".join(part for part in Path(name).parts if part not in ("/", ".."))
            Path(folder, flat).write_bytes(code.encode() if isinstance(code, str) else bytes(code))
    except Exception:
        print("Its code cannot be kept:", traceback.format_exc())
