"""The entry point that turns a Paddle sample's `model.py` into PyTorch source, line for line."""

from __future__ import annotations

import re
import traceback
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Mapping, Sequence

import torch

from graphnet_core import SampleError, TensorMeta, Translation, Untranslatable

from . import arithmetic, layers, shapes  # noqa: F401 (they fill the table)
from .names import torch_names
from .stochastic_depth import Draws
from .table import OPERATORS, Unmapped
from .tracer import FEW, DependsOnData, Statement, Tracer

ORIGINAL = "paddle_original"
"""A translated model has this attribute, from which Paddle Inference gets the graph as it was."""
_DTYPES = ("bool", "uint8", "int8", "int32", "int64", "float16", "bfloat16", "float32", "float64", "complex64")
_ACTIVE_DROPOUT = re.compile(r"""False,\s*["'](upscale_in_train|downgrade_in_infer)""")


def unmapped_operators(source: str) -> list[str]:
    return sorted(set(re.findall(r"paddle\._C_ops\.(\w+)", source)) - OPERATORS.keys())


def translate(path: Path, source: str, arguments: Sequence[TensorMeta]) -> Translation:
    missing = unmapped_operators(source)
    if missing:
        raise Untranslatable(f"graphnet-paddle does not map {', '.join(missing)} to torch")
    # A piece of a model gets its sizes as inputs. Those keep their recorded values, and the others vary.
    recorded = [meta for meta in arguments if meta.integral and meta.data is not None and meta.numel <= FEW]
    try:
        try:
            return _translate(path, source, arguments, [meta for meta in recorded if not meta.shape])
        except DependsOnData:
            return _translate(path, source, arguments, recorded)
    except Unmapped as error:
        raise Untranslatable(f"graphnet-paddle does not map {error}, {_place(path, error)}") from None
    except SyntaxError as error:
        raise SampleError(f"{path}, line {error.lineno}: {error.msg}") from None
    except Exception as error:
        cause = f"{type(error).__name__}: {str(error).partition(chr(10))[0]}"
        raise Untranslatable(f"graphnet-paddle cannot translate it, {_place(path, error)}: {cause}") from error


def load_forward(path: Path, source: str, paddle: Any) -> Any:
    """Run a sample's code with `paddle` in place of the package, and return its `forward`."""
    code = re.sub(r"^import paddle *$", "", source, flags=re.MULTILINE)
    if re.search(r"^ *(from|import) paddle\b", code, re.MULTILINE):
        raise Unmapped("Paddle's Python modules")
    names = {"__name__": "sample", "paddle": paddle}
    exec(compile(code, str(path), "exec", dont_inherit=True), names)
    return names["GraphModule"]().forward


def _translate(path: Path, source: str, arguments: Sequence[TensorMeta], fixed: Sequence[TensorMeta]) -> Translation:
    tracer, names = Tracer(str(path)), torch_names(source, arguments)
    constants = {meta.name: torch.tensor(meta.data).to(getattr(torch, meta.dtype)).view(meta.shape) for meta in fixed}
    varying = [meta for meta in arguments if meta.name not in constants]
    given = {
        meta.name: tracer.name(
            torch.empty(meta.shape, dtype=getattr(torch, meta.dtype), device="meta"), names[meta.name]
        )
        for meta in varying
    }
    draws = Draws()
    forward = load_forward(path, source, _stand_in(draws))
    with tracer:
        returned = forward(**given, **constants)
    # Paddle also returns what only its backward pass needs, which has no counterpart here.
    outputs = dict(enumerate(returned if isinstance(returned, tuple) else [returned]))
    outputs = {position: output for position, output in outputs.items() if torch.is_tensor(output)}
    original = {
        "path": str(path),
        "names": {meta.name: names[meta.name] for meta in varying},
        "constants": {meta.name: (constants[meta.name].tolist(), meta.dtype) for meta in fixed},
        "outputs": list(outputs),
        "draws_switched_off": draws.switched_off,
    }
    counts = {
        "dropout switched off": len(_ACTIVE_DROPOUT.findall(source)),
        "stochastic depth switched off": sum(draws.switched_off),
        "sizes among the inputs fixed": len(fixed),
    }
    return Translation(
        _source(original, tracer.statements, f"return {tracer.spell(tuple(outputs.values()))}"),
        [replace(meta, name=names[meta.name]) for meta in varying],
        [f"{repair} ({count})" for repair, count in counts.items() if count],
    )


def _stand_in(draws: Draws) -> Any:
    def no_place() -> None:
        return None

    return SimpleNamespace(
        _C_ops=SimpleNamespace(**{**OPERATORS, "uniform": draws}),
        nn=SimpleNamespace(Layer=object),
        core=SimpleNamespace(CPUPlace=no_place),
        framework=SimpleNamespace(_current_expected_place=no_place),
        arange=shapes.arange,
        cast=OPERATORS["cast"],
        **{name: getattr(torch, name) for name in _DTYPES},
    )


def _source(original: Mapping[str, Any], statements: Sequence[Statement], ending: str) -> str:
    """Put each statement on the line that it has in the Paddle graph, and free each result after its last use."""
    lines = ["import torch", "class GraphModule(torch.nn.Module):", f"    {ORIGINAL} = {original!r}"]
    lines.append(f"    def forward({', '.join(['self', *original['names'].values()])}):")
    words = [set(re.findall(r"\b[a-z]\w*_\d+\b", statement.text)) for statement in statements]
    kept = {*re.findall(r"\w+", ending), *original["names"].values()}
    last_use = {word: position for position, own in enumerate(words) for word in own - kept}
    for line, group in groupby(enumerate(statements), lambda numbered: numbered[1].line):
        texts = []
        for position, statement in group:
            freed = sorted(word for word in words[position] if last_use.get(word) == position)
            texts += [statement.text, *([" = ".join([*freed, "None"])] if freed else [])]
        lines += [""] * (line - 1 - len(lines)) + [f"        {'; '.join(texts)}"]
    return "\n".join([*lines, f"        {ending}", ""])


def _place(path: Path, error: BaseException) -> str:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == str(path)]
    return f"in line {lines[-1]} of model.py" if lines else "in model.py"
