"""Finding the function in which a worker crashed, from the stacks that it prints as it dies."""

from __future__ import annotations

import ctypes
import os
import re
import signal
import sys
import sysconfig

_FATAL = "Fatal Python error: "
_NATIVE_FRAME = re.compile(r"^frame #\d+: (.+) \+ (\w+) \(0x\w+ in (.+)\)$", re.MULTILINE)
_PYTHON_FRAME = re.compile(r'^  File "(.+)", line \d+ in (.+)$', re.MULTILINE)
_RUNTIME_LIBRARY = re.compile(r"lib(c|m|pthread|stdc\+\+|gcc_s)[.-]")
_INTERPRETER = re.compile(r"(lib)?python|_ctypes|libffi")
_SIGACTION_BYTES = 512


def print_native_stack_on_crash() -> None:
    """Have torch print the native stack, as `faulthandler` prints Python's."""
    torch = sys.modules["torch"]
    if sys.platform == "linux":
        # An abort keeps its handler. It often comes from the allocator, whose lock torch's handler would wait for.
        sigaction, on_abort = ctypes.CDLL(None).sigaction, ctypes.create_string_buffer(_SIGACTION_BYTES)
        sigaction(signal.SIGABRT, None, on_abort)
        torch._C._set_print_stack_traces_on_fatal_signal(True)
        sigaction(signal.SIGABRT, on_abort, None)


def crash_site(output: str) -> str:
    """Return the top frame of the crash that ends `output`, and an abort's last words. Return "" if it shows none."""
    before, found, python_stack = output.rpartition(_FATAL)
    if not found:
        return ""
    frame = _native_frame(before) or _python_frame(python_stack)
    said = before.strip().rpartition("\n")[2].strip()[:300] if python_stack.startswith("Aborted") else ""
    return f"{frame}: {said}" if frame and said else frame


def _native_frame(output: str) -> str:
    """Return the top frame outside the C library, or "" if that is the interpreter's own."""
    stack = output.partition("FatalSignalHandler::fatalSignalHandler(")[2].partition("\n\n")[0]
    for function, offset, path in _NATIVE_FRAME.findall(stack):
        library = os.path.basename(path)
        if _INTERPRETER.match(library):
            break
        if not _RUNTIME_LIBRARY.match(library):
            return f"{library}+{offset}" if function == "<unknown function>" else function.partition("(")[0][:200]
    return ""


def _python_frame(stacks: str) -> str:
    """Return the top frame outside the standard library."""
    standard = sysconfig.get_path("stdlib")
    for path, function in _PYTHON_FRAME.findall(stacks.partition("Current thread")[2] or stacks):
        if not path.startswith(standard) or "-packages" in path:
            return f"{function} ({os.path.basename(path)})"
    return ""
