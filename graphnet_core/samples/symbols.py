"""Which dimensions of a sample's inputs are its batch, its length and its side.

They come from `input_tensor_constraints.py`, which looks like Python and is never executed.
"""

from __future__ import annotations

import ast
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Mapping, Sequence, Tuple, Union

from graphnet_core.common.errors import SampleError
from graphnet_core.common.variants import SIZE_NAMES

from .kinds import is_state
from .meta import TensorMeta
from .text import parse_python, read_text

SYMBOLS = "input_tensor_constraints.py"
SHAPES = "dynamic_dim_constraint_input_shapes"
_EXAMPLES = "dynamic_dim_constraint_symbol2example_value"

Axes = Mapping[str, Tuple[int, ...]]
"""By input, the dimensions that have one size."""
Shape = Sequence[Union[int, str]]


@dataclass(frozen=True)
class _Symbols:
    shapes: Mapping[str, Shape]
    """By input. Symbols on weights are left out, since other weights would make it another model."""
    examples: Mapping[str, int]

    def axes(self, symbols: Sequence[str]) -> Axes:
        found = {
            name: tuple(n for n, size in enumerate(shape) if size in symbols) for name, shape in self.shapes.items()
        }
        return {name: axes for name, axes in found.items() if axes}

    def meaning(self, symbol: str) -> str | None:
        if _named_size(symbol):
            return _named_size(symbol)
        uses = [(len(self.shapes[name]), axes) for name, axes in self.axes([symbol]).items()]
        if any(rank <= 3 and len(axes) == 1 and axes != (0,) for rank, axes in uses):
            return "length"
        if all(axes == (0,) for _, axes in uses):
            return "batch"
        # Height and width come last, or are one symbol twice.
        if any(rank >= 3 and (len(axes) == 2 or axes[0] >= rank - 2) for rank, axes in uses):
            return "side"
        return None


def _named_size(symbol: str) -> str | None:
    """Our own symbols say what they mean: `side`, or `side_16` for the other side of an image that is not square."""
    name = re.sub(r"_[0-9]+$", "", symbol)
    return name if name in SIZE_NAMES else None


def read_size_axes(folder: Path) -> dict[str, Axes]:
    """By the name of each size that the sample has."""
    path = folder / SYMBOLS
    if not os.path.lexists(path):
        return {}
    symbols = _parse(path)
    by_meaning: dict[str | None, list[str]] = {}
    for symbol in dict.fromkeys(size for shape in symbols.shapes.values() for size in shape if isinstance(size, str)):
        by_meaning.setdefault(symbols.meaning(symbol), []).append(symbol)
    found = {}
    for name in filter(by_meaning.__contains__, SIZE_NAMES):
        candidates = by_meaning[name]
        if any(map(_named_size, candidates)):
            candidates = list(filter(_named_size, candidates))
        elif name != "side":  # of a spectrogram's two, time is the longer
            choose = max if name == "length" else min
            candidates = [choose(candidates, key=lambda symbol: symbols.examples.get(symbol, 0))]
        found[name] = symbols.axes(candidates)
    return found


def require_inputs(axes: Axes, metas: Sequence[TensorMeta], folder: Path) -> None:
    """That `forward`, whose arguments `metas` describe, has these dimensions."""
    inputs = {meta.name: meta.shape for meta in metas if not is_state(meta.name)}
    for name, own in axes.items():
        if name not in inputs:
            known = ", ".join(inputs)
            raise SampleError(f"{folder / SYMBOLS}: forward has no input {name!r:.200}. It has {known:.300}.")
        if max(own) >= len(inputs[name]):
            raise SampleError(f"{folder / SYMBOLS}: the shape for {name} is longer than its own, {list(inputs[name])}.")


def _parse(path: Path) -> _Symbols:
    shapes: dict[str, Shape] = {}
    examples: dict[str, int] = {}
    for node in parse_python(read_text(path), path).body:
        name = getattr(node.targets[0], "id", None) if isinstance(node, ast.Assign) else None
        if not isinstance(node, ast.Assign) or name not in (SHAPES, _EXAMPLES):
            continue
        try:
            value = ast.literal_eval(_SymbolsAsText().visit(node.value))
            if name == SHAPES:
                shapes = {str(argument): list(shape) for shape, argument in value if not is_state(argument)}
            else:
                examples = {symbol: int(example) for symbol, example in dict(value).items()}
        except (ValueError, TypeError, OverflowError, RecursionError):
            form = '[([batch, 3, side, side], "x")]' if name == SHAPES else "{batch: 1, side: 224}"
            raise SampleError(f"{path}, line {node.lineno}: expected a value like {form}. It is not run.") from None
    return _Symbols(shapes, examples)


class _SymbolsAsText(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.Constant:
        return ast.Constant(node.id)


def format_size_axes(size_axes: Mapping[str, Axes], metas: Sequence[TensorMeta]) -> str:
    """The text of the file, with each symbol named for its meaning. Empty if there are none."""
    if not size_axes:
        return ""
    examples: dict[str, int] = {}
    lines = []
    for meta in metas:
        shape = list(map(str, meta.shape))
        for name, axes in size_axes.items():
            for axis in axes.get(meta.name, ()):
                # A symbol has one example, so an image that is not square needs a second.
                same = examples.setdefault(name, meta.shape[axis]) == meta.shape[axis]
                shape[axis] = name if same else f"{name}_{meta.shape[axis]}"
                examples[shape[axis]] = meta.shape[axis]
        if not is_state(meta.name):
            lines.append(f'    ([{", ".join(shape)}], "{meta.name}"),\n')
    return "\n".join(
        [
            "from sympy import Symbol\n",
            "".join(f'{symbol} = Symbol("{symbol}")\n' for symbol in examples),
            f"dynamic_dim_constraint_symbols = [{', '.join(examples)}]\n",
            f"{_EXAMPLES} = {{{', '.join(f'{symbol}: {size}' for symbol, size in examples.items())}}}\n",
            "dynamic_dim_constraint_relations = []\n",
            f"{SHAPES} = [\n{''.join(lines)}]\n",
        ]
    )
