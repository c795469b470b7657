"""Building `torch.nn.Module`s from a sample's source, for any device and with any arguments bound."""

from __future__ import annotations

import ast
import linecache
import re
from dataclasses import replace
from types import CodeType
from typing import Any, Callable, Iterable, Mapping

import torch

from graphnet_core.samples.kinds import is_learned
from graphnet_core.samples.sample import Sample, find_forward

from . import compat, rewrite
from .edits import Edit, Source


class Graph:
    def __init__(self, sample: Sample) -> None:
        self.sample = sample
        self._path = sample.path / "model.py"
        self._forward = find_forward(sample.tree, self._path)
        self.source = Source(sample.source, self._forward.body)
        self._edits, self._functions, self.repairs = compat.substitute(self.source)
        self._edits += rewrite.drop_bookkeeping(self.source)
        if "_set_grad_enabled" in sample.source:
            self.repairs.append("switches of grad mode removed")
        self._edits += rewrite.return_tuples(self.source, "_graphnet_tuple")
        self._outside = Source(sample.source, _statements_outside(sample.tree, self._forward))
        self._compiled: dict[str, CodeType] = {}
        self.folded_as: Callable[[float], float] = float
        """This gives the number that stands in the code for a float which is read with `.item()`."""
        self.last_edit: Callable[[str], str] = str
        """This is applied to the code of each module that is built."""

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle only the sample, from which another worker makes the graph again."""
        return _from_source, (replace(self.sample, tree=ast.parse("")),)

    def missing_operators(self) -> list[str]:
        called = set(re.findall(r"\btorch(?:\.\w+)+(?=\()", self.sample.source))
        return sorted(name for name in called if name not in compat.EQUIVALENTS and not compat.exists(name))

    def build(
        self,
        bound: Mapping[str, torch.Tensor],
        device: torch.device,
        edits: Iterable[Edit] = (),
        convert: Callable[[torch.Tensor], torch.Tensor] = lambda tensor: tensor,
    ) -> torch.nn.Module:
        """A module that holds `bound`, and takes the other arguments in signature order.

        `edits` alter its code. `convert` is for tensors that the module's `__init__` makes, as `bound` was converted.
        """
        sizes = {a.name: int(bound[a.name]) for a in self.sample.arguments if a.role == "size"}
        tensors = {name: tensor for name, tensor in bound.items() if name not in sizes}
        text = self.source.apply(
            [
                self._signature(tensors, sizes),
                *self._edits,
                *rewrite.move_to(self.source, device),
                *rewrite.move_to(self._outside, device),
                *rewrite.fold_items(self.source, bound, self.folded_as),
                *edits,
            ]
        )
        namespace = {"__name__": __name__, "torch": torch, "_graphnet_tuple": _as_tuple, **self._functions}
        # Layers that the code makes for itself must get the same weights on every side.
        with torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(0)
            exec(self._code(self.last_edit(text)), namespace)
            module: torch.nn.Module = namespace["GraphModule"]()
        if not isinstance(module, torch.nn.Module):
            advice = "If it is of another framework, name that as `framework` in graph_net.json."
            raise TypeError(f"GraphModule in model.py is not a torch.nn.Module. {advice}")
        module.requires_grad_(False)._apply(lambda tensor: convert(tensor.to(device)))
        for name, tensor in tensors.items():
            if is_learned(name):
                module.register_parameter(name, torch.nn.Parameter(tensor, tensor.requires_grad))
            else:
                module.register_buffer(name, tensor)
        return module.eval()

    def _signature(self, tensors: Mapping[str, torch.Tensor], sizes: Mapping[str, int]) -> Edit:
        """Replaces the `def` line. Annotations go with it, which spares an older torch `torch.SymInt`."""
        owner = self._forward.args.args[0].arg
        free = [a.name for a in self.sample.arguments if a.name not in tensors and a.name not in sizes]
        lookups = [f"{name} = {owner}.{name}; " for name in tensors] + [f"{n} = {v}; " for n, v in sizes.items()]
        first = self._forward.body[0]
        start, end = self.source.start(self._forward), self.source.start(first)
        lines = first.lineno - self._forward.lineno
        header = f"def forward({', '.join([owner, *free])}):"
        if not lines:
            return Edit(start, end, f"{header} {''.join(lookups)}")
        indent = self.sample.source.split("\n", first.lineno)[first.lineno - 1][: first.col_offset]
        if lines == 1 and isinstance(first, (ast.Assign, ast.Expr, ast.Return)):
            return Edit(start, end, f"{header}\n{indent}{''.join(lookups)}")
        return Edit(start, end, f"{header}\n{indent}{''.join(lookups)}" + "\n" * max(1, lines - 1) + indent)

    def _code(self, text: str) -> CodeType:
        if text not in self._compiled:
            label = f"<{self._path} {len(self._compiled)}>"
            linecache.cache[label] = (len(text), None, text.splitlines(keepends=True), label)
            self._compiled[text] = compile(text, label, "exec", dont_inherit=True)
        return self._compiled[text]

    def locate(self, error: BaseException) -> str:
        """The file, and its line if the error passed through the sample's code."""
        place, frame = str(self._path), error.__traceback__
        while frame:
            if frame.tb_frame.f_code.co_filename.startswith(f"<{self._path} "):
                place = f"{self._path}, line {frame.tb_lineno}"
            frame = frame.tb_next
        return place


def _from_source(sample: Sample) -> Graph:
    return Graph(replace(sample, tree=ast.parse(sample.source)))


def _statements_outside(tree: ast.Module, forward: ast.FunctionDef) -> list[ast.stmt]:
    """Constants, helper functions, and the class's other methods."""
    statements: list[ast.stmt] = []
    for node in tree.body:
        if isinstance(node, ast.ClassDef) and forward in node.body:
            statements += [inner for inner in node.body if inner is not forward]
        else:
            statements.append(node)
    return statements


def _as_tuple(outputs: Any) -> tuple[Any, ...]:
    return tuple(outputs) if isinstance(outputs, (tuple, list)) else (outputs,)
