"""Writing a failing case as a script that needs only torch and the compiler, and running that script."""

from __future__ import annotations

import io
import runpy
import tempfile
import textwrap
import traceback
from pathlib import Path
from typing import Any, Mapping

import torch

from graphnet_core import spell_tensor
from graphnet_hunt.findings import gist

from .case import Case, Inputs
from .judge import Failure

MISMATCH = "MISMATCH"
MOST_INLINE = 400
"""A case with more distinct numbers than this has them in a file beside its script."""
WIDTH = 118

_SCRIPT = """{header}
{opening}


{model}


{inputs}


torch.set_grad_enabled({gradients})
{setting_up}
{check}
print("The compiled model agrees with eager.")
"""
_GRADIENT = """def result(function, model, given):
    leaves = [x for x in (*given, *model.parameters()) if x.requires_grad]
    outputs = [y for y in function(*given) if y.requires_grad]
    loss = sum((y * torch.arange(y.numel(), device=y.device).cos().view(y.shape)).sum() for y in outputs)
    return torch.autograd.grad(loss, leaves, materialize_grads=True)[{position}]"""
_INPUT_AFTERWARDS = """def result(function, model, given):
    function(*given)
    return given[{position}]"""


def script_files(case: Case, failure: Failure, header: str, opening: str, is_moved: bool) -> dict[str, bytes | None]:
    """Return the content of the script's files by their suffix. `is_moved` says that the compiler has a `DEVICE`."""
    tensors = [tensor for call in (*case.calls, case.weights) for tensor in call.values()]
    numbers = sum(tensor.numel() for tensor in tensors if tensor.numel() and (tensor != tensor.flatten()[0]).any())
    is_inline = numbers <= MOST_INLINE
    functions = [_function(f"inputs{_suffix(case, n)}", call, case, is_inline) for n, call in enumerate(case.calls)]
    functions += [_function("weights", case.weights, case, is_inline)] if case.weights else []
    if not is_inline:
        functions.insert(0, 'def saved():\n    return torch.load(__file__[: -len("py")] + "pt")')
    results = len(case.eager(case.inputs))
    helper, expression = _result(case, failure, results)
    source = _SCRIPT.format(
        header=textwrap.indent(textwrap.fill(header, WIDTH - 2, break_on_hyphens=False), "# "),
        opening=opening.replace("import torch\n", "\n".join(["import torch", *case.imports, ""]), 1),
        model=case.source,
        inputs="\n\n\n".join([*functions, *helper]),
        gradients=case.gradients,
        setting_up="\n".join(_setting_up(case, expression, is_moved)),
        check=_check(failure),
    )
    return {".py": source.encode(), ".pt": None if is_inline else _saved(case)}


def _suffix(case: Case, call: int) -> str:
    return "" if call == len(case.calls) - 1 else f"_of_call_{call}"


def _saved(case: Case) -> bytes:
    values = {f"inputs{_suffix(case, n)}": dict(call) for n, call in enumerate(case.calls)}
    file = io.BytesIO()
    torch.save({**values, "weights": dict(case.weights)}, file)
    return file.getvalue()


def _function(name: str, tensors: Inputs, case: Case, is_inline: bool) -> str:
    """Return a function that makes these tensors: the weights by name, or the inputs as a tuple."""
    lines = []
    for key, tensor in tensors.items():
        made = _with_strides(spell_tensor(tensor), tensor) if is_inline else f'saved()["{name}"]["{key}"]'
        tracks = case.gradients and tensor.is_floating_point() and name != "weights"
        lines += textwrap.wrap(f"{key} = {made}{'.requires_grad_()' * tracks}", WIDTH - 4, subsequent_indent="    ")
    if name == "weights":
        lines = [*lines, "return locals()"] if is_inline else ['return saved()["weights"]']
    else:
        lines.append(f"return ({', '.join(tensors)},)")
    return f"def {name}():\n" + textwrap.indent("\n".join(lines), "    ")


def _with_strides(made: str, tensor: torch.Tensor) -> str:
    if tensor.is_contiguous():
        return made
    return f"torch.empty_strided({list(tensor.shape)}, {list(tensor.stride())}, dtype={tensor.dtype}).copy_({made})"


def _result(case: Case, failure: Failure, results: int) -> tuple[list[str], str]:
    """Return any function that the script needs for the wrong result, and the expression that gives that result."""
    first_input, call = results - len(case.inputs), "result({function}, {model}, {given})"
    if failure.status != "wrong" and case.gradients:
        return [_GRADIENT.format(position=0)], call
    if failure.status != "wrong" or failure.fault == "structure":
        return [], "{function}(*{given})"
    if failure.result >= first_input:
        return [_INPUT_AFTERWARDS.format(position=failure.result - first_input)], call
    if failure.result >= case.habits.outputs:
        return [_GRADIENT.format(position=failure.result - case.habits.outputs)], call
    return [], f"{{function}}(*{{given}})[{failure.result}]"


def _setting_up(case: Case, expression: str, is_moved: bool) -> list[str]:
    def given(call: int) -> str:
        made = f"inputs{_suffix(case, call)}()"
        return f"tuple(x.to(DEVICE) for x in {made})" if is_moved else made

    build, last = f"Model({'weights()' if case.weights else ''}).eval()", len(case.calls) - 1
    lines = [f"model = {build}", "expected = " + expression.format(function="model", model="model", given="inputs()")]
    if is_moved:
        lines.append("model = model.to(DEVICE)")
    if last:
        lines.append(f"first = {given(0)}")
        for position, shapes in enumerate(zip(*case.shapes)):
            axes = [axis for axis, sizes in enumerate(zip(*shapes)) if len(set(sizes)) > 1]
            lines += [f"torch._dynamo.maybe_mark_dynamic(first[{position}], {axis})" for axis in axes]
        lines += ["compiled = compile_model(model, first)", "compiled(*first)"]
        lines += [f"compiled(*{given(call)})" for call in range(1, last)]
    else:
        lines.append(f"compiled = compile_model(model, {given(0)})")
    lines.append("actual = " + expression.format(function="compiled", model="model", given=given(last)))
    return lines


def _check(failure: Failure) -> str:
    """An error or a crash ends the script by itself."""
    if failure.status != "wrong":
        return 'print("eager:", expected, "compiled:", actual, sep="\\n")'
    if failure.fault in ("shape", "dtype", "structure"):
        got, want = (
            f"len({one})" if failure.fault == "structure" else f"{one}.{failure.fault}"
            for one in ("actual", "expected")
        )
        return f'if {got} != {want}:\n    raise SystemExit(f"{MISMATCH}: {{{got}}}, where eager has {{{want}}}")'
    differs = "got != want"
    if failure.allowed:
        differs = f"not torch.isclose(got, want, rtol=0, atol={failure.allowed:.2g}, equal_nan=True)"
    index = ", ".join(map(str, failure.place)) or "()"
    return (
        f"got, want = actual.cpu()[{index}], expected[{index}]\nif {differs}:\n"
        f'    raise SystemExit(f"{MISMATCH}: {{got.item()}}, where eager has {{want.item()}}")'
    )


def shows(files: Mapping[str, Any], failure: Failure) -> bool:
    """Run the script in this process, and say whether it fails as the case did."""
    with tempfile.TemporaryDirectory() as folder, torch.no_grad():
        for suffix, content in files.items():
            Path(folder, f"script{suffix}").write_bytes(content or b"")
        torch._dynamo.reset()
        try:
            runpy.run_path(str(Path(folder, "script.py")), run_name="script")
        except SystemExit as ending:
            return failure.status == "wrong" and MISMATCH in str(ending)
        except Exception:
            words = set(gist(failure.message.partition(": ")[2] or failure.message).split())
            return failure.status != "wrong" and len(words - set(traceback.format_exc().split())) <= len(words) // 4
    return False
