"""The life of a worker process: one task, one final message."""

from __future__ import annotations

import faulthandler
import os
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from typing import Any, Mapping, NoReturn

from ..errors import GraphNetError, describe
from ..launch import launch_command
from .channel import Channel

TASKS = {
    "probe": "graphnet_core.worker.probe",
    "measure": "graphnet_core.worker.measure",
    "build": "graphnet_core.worker.build",
    "extract": "graphnet_core.worker.extract",
    "cut": "graphnet_core.worker.cut",
    "replay": "graphnet_core.worker.replay",
}


class StartAgain(BaseException):
    """The task must begin again in a fresh process, with `variable` set to 1."""

    def __init__(self, variable: str) -> None:
        self.variable = variable


def perform_afresh(task: str, arguments: Mapping[str, Any], descriptor: int) -> NoReturn:
    """Replaces this process with a new interpreter."""
    os.set_inheritable(descriptor, True)
    os.execv(sys.executable, launch_command(sys.executable, __name__, "perform", task, arguments, descriptor))


def perform(task: str, arguments: Mapping[str, Any], descriptor: int) -> NoReturn:
    faulthandler.enable()
    os.set_inheritable(descriptor, False)
    channel = Channel(os.fdopen(descriptor, "wb"))
    code = 0
    try:
        channel.send(result=getattr(import_module(TASKS[task]), task)(arguments, channel))
    except StartAgain as again:
        os.environ[again.variable] = "1"
        perform_afresh(task, arguments, descriptor)
    except GraphNetError as error:
        traceback.print_exc()
        channel.send(error={"kind": type(error).__name__, "message": describe(error)})
    except SystemExit as exit:
        code = exit.code if isinstance(exit.code, int) else int(exit.code is not None)
    except BaseException:
        traceback.print_exc()
        code = 1
    finally:
        with suppress(Exception):
            sys.stdout.flush()
            sys.stderr.flush()
        # Not a normal exit: that would wait for whatever threads and handlers a runtime has left.
        os._exit(code)
