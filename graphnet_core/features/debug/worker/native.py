"""Writing a failure in the compiler's own input format, with commands that need no PyTorch, and trying those."""

from __future__ import annotations

import os
import sys
import traceback
from pathlib import Path

import numpy

from graphnet_core.features.debug.tasks import NativeTask, ReplayResult
from graphnet_core.samples.sample import COMMANDS
from graphnet_core.worker.compiling.routes import load_backend
from graphnet_core.worker.process.channel import Channel

from .short_script import make_case
from .tasks import run_command

_OPENING = """set -e
work=$(mktemp -d)  # The commands run in a copy, so this folder stays as it is.
trap 'rm -rf "$work"' EXIT
cp "$(dirname "$0")"/* "$work"
cd "$work"
"""
_COMPARE = (
    "python -c \"import numpy as np; np.testing.assert_allclose(np.load('actual_{number}.npy'), "
    "np.load('expected_{number}.npy'), {limits})\""
)


def write_native(task: NativeTask, channel: Channel) -> ReplayResult:
    """Return how the commands ended. The code is 0 also if there are none, as when the conversion is what fails."""
    subject, folder, case = task.script.subject, Path(task.script.to), make_case(task.script)
    assert case, "the script has run with these inputs"
    backend, _ = load_backend(subject.backend, subject.backend_info)
    try:
        for kind, tensors in (("input", case.inputs), ("expected", case.expected)):
            for number, tensor in enumerate(tensors):
                numpy.save(folder / f"{kind}_{number}.npy", tensor.contiguous().numpy())
        commands = backend.native_input(case.model, case.inputs, folder, subject.backend_info.options)
    except Exception:
        return ReplayResult(0, traceback.format_exc())
    if not commands:
        return ReplayResult(0, "")
    comparisons = [_COMPARE.format(number=number, limits=case.limits) for number in range(len(case.expected))]
    (folder / COMMANDS).write_text("\n".join([_OPENING, *commands, *comparisons, ""]))

    env = {**os.environ, "PATH": os.pathsep.join([os.path.dirname(sys.executable), os.environ.get("PATH", "")])}
    return run_command(["sh", str(folder / COMMANDS)], env)
