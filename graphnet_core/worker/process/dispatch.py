"""The life of a worker process: one task, one final message."""

from __future__ import annotations

import faulthandler
import os
import pickle
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any, Mapping, NoReturn

from graphnet_core.common.errors import GraphNetError, describe
from graphnet_core.plugin.discovery import load_target
from graphnet_core.protocol.launch import launch_command
from graphnet_core.protocol.messages import TaskError, TaskResult
from graphnet_core.protocol.tasks import Task

from .channel import Channel


class StartAgain(BaseException):
    """The task must begin again in a fresh process, with these environment variables."""

    def __init__(self, variables: Mapping[str, str]) -> None:
        self.variables = variables


def perform_afresh(task: Task[Any], descriptor: int, orders: int) -> NoReturn:
    """Replaces this process with a new interpreter."""
    os.set_inheritable(descriptor, True)
    os.set_inheritable(orders, True)
    with tempfile.NamedTemporaryFile(delete=False) as file:  # in the worker's scratch folder, which goes with it
        pickle.dump(task, file)
    command = launch_command(sys.executable, __name__, "perform_pickled", file.name, descriptor, orders)
    os.execv(sys.executable, command)


def perform_pickled(path: str, descriptor: int, orders: int) -> NoReturn:
    perform(pickle.loads(Path(path).read_bytes()), descriptor, orders)


def perform(task: Task[Any], descriptor: int, orders: int) -> NoReturn:
    """Do the task and exit. The pipe `descriptor` takes its messages, and `orders` brings the manager's."""
    faulthandler.enable()
    os.set_inheritable(descriptor, False)
    os.set_inheritable(orders, False)
    channel = Channel(os.fdopen(descriptor, "wb"), os.fdopen(orders, "rb"))
    code = 0
    try:
        channel.send(TaskResult(load_target(task.function)(task, channel)))
    except StartAgain as again:
        os.environ.update(again.variables)
        perform_afresh(task, descriptor, orders)
    except GraphNetError as error:
        traceback.print_exc()
        channel.send(TaskError(type(error).__name__, describe(error)))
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
