"""The warm parent of one backend's workers.

It imports torch once and forks a worker for each request. It never computes and never loads the plugin, so
no thread pool or device runtime exists to be forked, and nothing passes from one worker to the next. It
also outlives the manager just long enough to clean up, however the manager dies.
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
from contextlib import suppress
from importlib import import_module
from typing import Any, NoReturn

from graphnet_core.common.errors import describe
from graphnet_core.common.settings import TF32_OFF
from graphnet_core.protocol.messages import Ready, to_line
from graphnet_core.protocol.tasks import Request

from .dispatch import perform, perform_afresh
from .forking import cuda_is_spoilt, parent_can_fork, preload
from .supervise import supervise
from .turns import WorkerPauser

_PR_SET_PDEATHSIG = 1
_PR_SET_CHILD_SUBREAPER = 36
_CACHE_VARIABLES = ("XDG_CACHE_HOME", "CUDA_CACHE_PATH", "TORCHINDUCTOR_CACHE_DIR", "TRITON_CACHE_DIR")


def main(descriptor: int, orders_descriptor: int, cores: list[int], managers_scratch: str) -> None:
    manager, orders = socket.socket(fileno=descriptor), socket.socket(fileno=orders_descriptor)
    manager.set_inheritable(False)
    orders.set_inheritable(False)
    temporary = tempfile.gettempdir()
    # A library that picks its cache folder when it is imported must pick one that goes with the run.
    tempfile.tempdir = managers_scratch
    if cores and hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, cores)  # before torch loads, since runtimes size their pools by it
    # Orphans of a worker come to us, even those that left its process group.
    _prctl(_PR_SET_CHILD_SUBREAPER, 1)
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: sys.exit(1))
    with suppress(ConnectionError):
        if _get_ready(manager):
            requests = manager.makefile("rb")
            while requests.peek(1):
                _serve(pickle.load(requests), manager, orders, temporary)
    shutil.rmtree(managers_scratch, ignore_errors=True)  # it has finished with it, or it was killed


def import_torch_and_the_worker() -> None:
    gc.disable()
    # The huge pages that numpy asks for would be reused by one side's weights only, and favour that side.
    os.environ["NUMPY_MADVISE_HUGEPAGE"] = "0"
    os.environ.update(TF32_OFF)
    import_module("graphnet_core.worker.tasks.measure")


def _get_ready(manager: socket.socket) -> bool:
    try:
        import_torch_and_the_worker()
    except Exception as error:
        manager.sendall(to_line(Ready(describe(error))))
        return False
    manager.sendall(to_line(Ready()))
    return True


def _serve(request: Request[Any], manager: socket.socket, orders: socket.socket, temporary: str) -> None:
    if parent_can_fork():
        preload(request.preload)
    gc.freeze()  # or each worker's collections would walk, and so copy, all of torch
    scratch = tempfile.mkdtemp(prefix="graphnet-", dir=temporary)
    messages, output, resume_pipe = os.pipe(), os.pipe(), os.pipe()
    try:
        holder = WorkerPauser(orders, resume_pipe[1])
        fresh = not parent_can_fork()
        pid = os.fork()
        if not pid:
            try:
                for descriptor in (manager.detach(), orders.detach(), messages[0], output[0], resume_pipe[1]):
                    os.close(descriptor)
                _become_worker(request, scratch, messages[1], output[1], resume_pipe[0], fresh)
            finally:
                os._exit(1)
        for descriptor in (messages[1], output[1], resume_pipe[0]):
            os.close(descriptor)
        ended = supervise(pid, request, messages[0], output[0], manager, holder, scratch)
    finally:
        os.close(resume_pipe[1])
        shutil.rmtree(scratch, ignore_errors=True)
    manager.sendall(to_line(ended))


def _become_worker(
    request: Request[Any], scratch: str, messages: int, output: int, resume_pipe: int, fresh: bool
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
    if_taking_turns = resume_pipe if request.takes_turns else None
    if fresh or cuda_is_spoilt():
        perform_afresh(request.task, messages, if_taking_turns)
    gc.enable()
    perform(request.task, messages, if_taking_turns)


def _prctl(option: int, value: int) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(option, int(value), 0, 0, 0)
