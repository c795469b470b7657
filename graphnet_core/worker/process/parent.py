"""The warm parent of one backend's workers.

It imports torch once. For each request it forks a supervisor, which forks the worker, so several can be alive at once.
It never computes and never loads the plugin, so no thread pool or device runtime exists to be forked, and nothing
passes from one worker to the next. It also outlives the manager just long enough to clean up, however the manager dies.
"""

from __future__ import annotations

import ctypes
import gc
import os
import pickle
import shutil
import signal
import socket
import sys
import tempfile
import traceback
from contextlib import suppress
from importlib import import_module
from multiprocessing.reduction import recvfds
from typing import Any, NoReturn

from graphnet_core.common.errors import describe
from graphnet_core.common.settings import TF32_OFF
from graphnet_core.protocol.messages import Ready, to_line
from graphnet_core.protocol.tasks import Request

from .dispatch import perform, perform_afresh
from .forking import cuda_is_spoilt, parent_can_fork, preload
from .supervise import Supervisor

_PR_SET_PDEATHSIG = 1
_PR_SET_CHILD_SUBREAPER = 36
_CACHE_VARIABLES = ("XDG_CACHE_HOME", "CUDA_CACHE_PATH", "TORCHINDUCTOR_CACHE_DIR", "TRITON_CACHE_DIR")


def main(descriptor: int, cores: list[int], managers_scratch: str) -> None:
    manager = socket.socket(fileno=descriptor)
    manager.set_inheritable(False)
    temporary = tempfile.gettempdir()
    # A library that picks its cache folder when it is imported must pick one that goes with the run.
    tempfile.tempdir = managers_scratch
    if cores and hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, cores)  # before torch loads, since runtimes size their pools by it
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: sys.exit(1))
    supervisors: list[int] = []
    with suppress(ConnectionError, EOFError):
        ready = _get_ready(manager)
        while ready:
            with socket.socket(fileno=recvfds(manager, 1)[0]) as line:
                supervisors = [pid for pid in supervisors if not os.waitpid(pid, os.WNOHANG)[0]]
                supervisors.append(_start_supervisor(line, manager, temporary))
    for pid in supervisors:
        os.waitpid(pid, 0)
    shutil.rmtree(managers_scratch, ignore_errors=True)  # it has finished with it, or it was killed


def import_torch_and_the_worker() -> None:
    gc.disable()
    # The huge pages that numpy asks for in our checks would be reused by one side only, and favour it.
    os.environ["NUMPY_MADVISE_HUGEPAGE"] = "0"
    os.environ.update(TF32_OFF)
    for task in ("references", "measure"):
        import_module(f"graphnet_core.worker.tasks.{task}")


def _get_ready(manager: socket.socket) -> bool:
    try:
        import_torch_and_the_worker()
    except Exception as error:
        manager.sendall(to_line(Ready(describe(error))))
        return False
    manager.sendall(to_line(Ready()))
    return True


def _start_supervisor(line: socket.socket, manager: socket.socket, temporary: str) -> int:
    """Read the request from `line`, which is the manager's socket for that task alone. Return the supervisor's id."""
    line.set_inheritable(False)
    with line.makefile("rb") as stream:
        request = pickle.load(stream)
    if parent_can_fork():
        preload(request.preload)
    gc.freeze()  # or each worker's collections would walk, and so copy, all of torch
    fresh = not parent_can_fork()
    pid = os.fork()
    if pid:
        return pid
    try:
        manager.close()
        _prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)
        _prctl(_PR_SET_CHILD_SUBREAPER, 1)  # The worker's orphans come to us, even those that left its group.
        with suppress(ConnectionError):
            _serve(request, line, temporary, fresh)
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)


def _serve(request: Request[Any], line: socket.socket, temporary: str, fresh: bool) -> None:
    scratch = tempfile.mkdtemp(prefix="graphnet-", dir=temporary)
    messages, output, orders = os.pipe(), os.pipe(), os.pipe()
    try:
        pid = os.fork()
        if not pid:
            try:
                for descriptor in (line.detach(), messages[0], output[0], orders[1]):
                    os.close(descriptor)
                _become_worker(request, scratch, messages[1], output[1], orders[0], fresh)
            finally:
                os._exit(1)
        for descriptor in (messages[1], output[1], orders[0]):
            os.close(descriptor)
        ended = Supervisor(pid, request, line, messages[0], output[0], orders[1]).watch(scratch)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    line.sendall(to_line(ended))


def _become_worker(
    request: Request[Any], scratch: str, messages: int, output: int, orders: int, fresh: bool
) -> NoReturn:
    os.setpgid(0, 0)
    _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.close(output)
    with suppress(OSError), open("/proc/self/oom_score_adj", "w") as score:
        score.write("1000")  # if memory runs out, the kernel takes the worker and not the manager
    # Every compiler starts from a cold cache, and leaves nothing behind.
    tempfile.tempdir = os.environ["TMPDIR"] = scratch
    if request.cold_caches:
        for variable in _CACHE_VARIABLES:
            os.environ[variable] = os.path.join(scratch, variable.lower())
    if request.tf32:
        for variable in TF32_OFF:
            del os.environ[variable]
        fresh = True  # the parent's libraries may have read them
    if fresh or cuda_is_spoilt():
        perform_afresh(request.task, messages, orders)
    gc.enable()
    perform(request.task, messages, orders)


def _prctl(option: int, value: int) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(option, int(value), 0, 0, 0)
