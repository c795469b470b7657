"""`--keep-code`: saving what the compiler produced, once the job's verdict is safe."""

from __future__ import annotations

import traceback
from pathlib import Path
from typing import Callable, Mapping, Union

from graphnet_core.common.vocabulary import Status
from graphnet_core.protocol.tasks import JobResult

from .process.channel import Channel
from .process.status import finish_job, run_to_status

GetCode = Callable[[], Mapping[str, Union[str, bytes]]]
OnCompiled = Callable[[GetCode], None]


def run_and_keep_code(
    work: Callable[[OnCompiled], None], success: Status, channel: Channel, jobs: int, folder: str | None
) -> JobResult:
    """As `run_to_status`. If `work` got as far as compiling, its code then goes to `folder`, whatever the status."""
    compiled: list[GetCode] = []
    result = run_to_status(lambda: work(compiled.append), success, channel, jobs)
    if folder and compiled:
        _keep_code(compiled[0], folder, result, channel)
    return result


def _keep_code(get_code: GetCode, folder: str, result: JobResult, channel: Channel) -> None:
    """The jobs get their `result` first, so that no error, crash or hang of the hook can change it."""
    for position in list(channel.unfinished):
        finish_job(position, result, channel)
    try:
        for name, code in get_code().items():
            flat = "_".join(part for part in Path(name).parts if part not in ("/", ".."))
            Path(folder, flat).write_bytes(code.encode() if isinstance(code, str) else bytes(code))
    except Exception:
        print("Its code cannot be kept:", traceback.format_exc())
