"""Writing a failure as a short script with one call and its inputs inline, and trying that script."""

from __future__ import annotations

import re
import runpy
import textwrap
import traceback
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Sequence

import torch

from graphnet_core.common.errors import describe
from graphnet_core.features.debug.parts.forward import MISMATCH, binding, forward_body, short_names
from graphnet_core.features.debug.tasks import Attempt, ScriptTask
from graphnet_core.plugin.scripts import script_opening
from graphnet_core.samples.sample import REPRO, VALUES, read_sample
from graphnet_core.worker.compiling.routes import load_backend
from graphnet_core.worker.devices.machine import pin_state
from graphnet_core.worker.process.channel import Channel
from graphnet_core.worker.tensors.stored import read_stored

from .script_inputs import tensor_source

LARGEST_SETTING = 4
"""A number in the code that is no larger is taken for an axis or a stride, and so does not shrink with a size."""
SHOWN_ELEMENTS = 6
WIDTH = 116

_MODEL = """class Model(torch.nn.Module):
{init}    def forward({signature}):
{body}

def inputs():{seed}
{inputs}
{seed_of_weights}
torch.set_grad_enabled(False)
model = Model().eval()
expected = model(*inputs())
"""
_CHECK = """actual = {call}
print("expected:", *expected, "actual:", *actual, sep="\\n")
torch.testing.assert_close(actual, list(expected), {limits}, equal_nan=True, msg="{mismatch}: {{}}".format)
"""
_CALL = "list(compile_model(model, inputs())(*inputs()))"
_CALL_ON_DEVICE = "[y.cpu() for y in compile_model(model.to(DEVICE), moved())(*moved())]"


@dataclass(frozen=True)
class Case:
    source: str
    """The script's part that needs no compiler."""
    model: torch.nn.Module
    inputs: tuple[torch.Tensor, ...]
    expected: Sequence[torch.Tensor]
    limits: str
    """The arguments `rtol` and `atol` for comparing the outputs, as source."""


def make_case(task: ScriptTask) -> Case | None:
    """Return the model with the task's inputs, or None if eager does not take those."""
    pin_state(torch.device("cpu"), task.subject.settings.threads or 1, "float32")
    for wraps_indices in (False, True):
        with suppress(Exception):
            source = _model_source(task, wraps_indices)
            names: dict[str, Any] = {"torch": torch, "HERE": Path(task.subject.path)}
            exec("\n".join([*task.code.imports, source]), names)
            return Case(source, names["model"], names["inputs"](), names["expected"], _limits(names["expected"], task))
    return None


def try_script(task: ScriptTask, channel: Channel) -> Attempt:
    """Write the script to the task's folder, where it outlasts a crash, and run it in this process."""
    case = make_case(task)
    if case is None:
        return Attempt("invalid")
    is_moved = bool(re.search(r"^DEVICE = ", task.compiler_code, re.MULTILINE))
    check = _CHECK.format(call=_CALL_ON_DEVICE if is_moved else _CALL, limits=case.limits, mismatch=MISMATCH)
    moving = "moved = lambda: tuple(x.to(DEVICE) for x in inputs())\n" * is_moved
    parts = ["\n".join([*task.code.imports, task.compiler_code.strip()]), case.source + moving + check]
    source = re.sub(r"\n{3,}", "\n\n", script_opening("\n\n".join(parts), "cpu", task.code.written, ())) + "\n"
    script = Path(task.to, REPRO)
    script.with_name(VALUES).symlink_to(Path(task.subject.path, VALUES).absolute())
    script.write_text(
        f"{source}# Expected: {_excerpt(case.expected[0], 0) if case.expected else ''}\n", encoding="utf-8"
    )

    load_backend(task.subject.backend, task.subject.backend_info)  # Its start-up spares each attempt a cold compiler.
    try:
        runpy.run_path(str(script), run_name="script")
    except Exception as error:
        names = next(
            f.f_globals for f, _ in traceback.walk_tb(error.__traceback__) if f.f_code.co_filename == str(script)
        )
        if "actual" not in names or MISMATCH not in str(error):
            return Attempt("raises", describe(_root_cause(error)), traceback.format_exc())
        expected, actual = _where_they_differ(names["expected"], names["actual"])
        script.write_text(f"{source}# Expected: {expected}\n", encoding="utf-8")
        return Attempt("differs", actual)
    return Attempt("agrees")


def _model_source(task: ScriptTask, wraps_indices: bool) -> str:
    code, chosen, stored = task.code, task.inputs, read_stored(read_sample(Path(task.subject.path)))

    def tensor(name: str) -> str:
        call = chosen.call % len(stored[name])
        return tensor_source(name, call, stored[name][call], chosen, wraps_indices)

    def resized(number: re.Match[str]) -> str:
        size = int(number[0])
        return str(chosen.windows[size][1] if size in chosen.windows and size > LARGEST_SETTING else size)

    short = short_names(code.bound)
    bindings = [_wrapped(binding(name, short[name], tensor(name)), 8) for name in short]
    init = "\n".join(["    def __init__(self):", "        super().__init__()", *bindings, "", ""]) if short else ""
    inputs = ", ".join(map(tensor, code.inputs)) + "," * (len(code.inputs) == 1)
    return _MODEL.format(
        init=init,
        signature=", ".join(["self", *code.inputs]),
        body=textwrap.indent(re.sub(r"(?<![\w.'-])\d+(?![\w.'])", resized, forward_body(code, short)), " " * 8),
        seed=f"\n    torch.manual_seed({2 * chosen.draw})" * ("torch.rand" in inputs),
        inputs=_wrapped(f"return ({inputs})", 4),
        seed_of_weights=f"\ntorch.manual_seed({2 * chosen.draw + 1})" * ("torch.rand" in init),
    )


def _wrapped(statement: str, indent: int) -> str:
    """Break a statement at the spaces within its brackets."""
    start = " " * indent
    return textwrap.fill(
        statement,
        WIDTH,
        break_long_words=False,
        break_on_hyphens=False,
        initial_indent=start,
        subsequent_indent=start + "    ",
    )


def _limits(expected: Sequence[torch.Tensor], task: ScriptTask) -> str:
    """Allow each element four times what rounding explains of an output as a whole, as a measurement does."""
    floats = [one[one.isfinite()].abs().double() for one in expected if one.is_floating_point() or one.is_complex()]
    scale = max((float(one.square().mean().sqrt()) for one in floats if one.numel()), default=0.0)
    share = 4 * task.tolerance if floats else 0
    return f"rtol={share:.2g}, atol={min(share * scale, 1e30):.2g}"


def _root_cause(error: BaseException) -> BaseException:
    while error.__cause__:
        error = error.__cause__
    return error


def _where_they_differ(expected: Sequence[torch.Tensor], actual: Sequence[torch.Tensor]) -> tuple[str, str]:
    """Return the expected and the actual values around their largest difference."""
    if len(expected) != len(actual):
        return f"{len(expected)} outputs", f"{len(actual)} outputs"
    worst = []
    for number, (want, got) in enumerate(zip(expected, actual)):
        if (want.shape, want.dtype) != (got.shape, got.dtype):
            return f"{want.dtype} of shape {list(want.shape)}", f"{got.dtype} of shape {list(got.shape)}"
        wide = [one.flatten().to(torch.complex128 if one.is_complex() else torch.float64) for one in (want, got)]
        gaps = (wide[0] - wide[1]).abs().nan_to_num(float("inf"))
        gaps[(wide[0] == wide[1]) | (wide[0].isnan() & wide[1].isnan())] = 0
        worst += [(float(gaps.max()), number, int(gaps.argmax()))] if gaps.numel() else []
    _, number, element = max(worst)
    start = element if expected[number].numel() > SHOWN_ELEMENTS else 0
    where = f" in output {number}" if len(actual) > 1 else ""
    return _excerpt(expected[number], start) + where, _excerpt(actual[number], start) + where


def _excerpt(tensor: torch.Tensor, start: int) -> str:
    values = tensor.flatten()[start : start + SHOWN_ELEMENTS].tolist()
    text = f"[{', '.join(f'{value:.7g}' if isinstance(value, float) else str(value) for value in values)}]"
    return text if len(values) == tensor.numel() else f"{text}, from element {start} of {tensor.numel()}"
