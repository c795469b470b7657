"""How many planted faults the verdict sees: python benchmarks/sensitivity.py STUDY [SEED]

operators: in each of 20 seeded corpus graphs, 25 seeded operators get a fault, one at a time. The last column of the
    result is zeroed, or 5% noise is added.
attention: the same for every query and key projection of 20 seeded small transformers.
masks: each corpus sample under 100 MB that has a mask is run as if it hid nothing.

The faulty graphs are judged in this process, by the reference and on the input sets that a worker uses.
"""

from __future__ import annotations

import io
import os
import random
import re
import sys
from collections import Counter
from contextlib import redirect_stdout
from functools import partial
from itertools import islice
from multiprocessing import get_context
from typing import Any, Callable, Iterator

import torch
from corpus import MB, by_category, the_corpus
from in_process import as_job

from graphnet_core import GraphNetError
from graphnet_core.samples.sample import Argument, read_sample
from graphnet_core.worker.checks.reference import Reference
from graphnet_core.worker.checks.verdict import structure_mismatch
from graphnet_core.worker.fx.tracing import trace
from graphnet_core.worker.model.graph_workload import GraphWorkload
from graphnet_core.worker.model.workload import Step
from graphnet_core.worker.process.status import JobEnded
from graphnet_core.worker.tensors.equality import identical
from graphnet_core.worker.variants.recorded import prepare_judged

GRAPHS, OPERATORS = 20, 25
PROJECTION = re.compile(r"_(query|key|[qk]_proj|[qk]_lin|[qk])_parameters_weight_")
CORPUS = the_corpus()


def zero_last_column(value: torch.Tensor) -> torch.Tensor:
    faulty = value.clone()
    faulty[..., -1] = 0
    return faulty


def add_noise(value: torch.Tensor) -> torch.Tensor:
    noise = torch.randn(value.shape, generator=torch.Generator().manual_seed(0))
    return value * (1 + 0.05 * noise).to(value.dtype)


class Planted(torch.fx.Interpreter):
    """Runs a graph, and passes the result of one operator through `fault`."""

    def __init__(self, module: torch.fx.GraphModule, node: Any, fault: Callable[[torch.Tensor], torch.Tensor]) -> None:
        super().__init__(module)
        self._node, self._fault = node, fault
        self.float_operators: list[torch.fx.Node] = []

    def run_node(self, node: torch.fx.Node) -> Any:
        value = super().run_node(node)
        if node.op.startswith("call_") and torch.is_tensor(value) and value.is_floating_point() and value.dim():
            self.float_operators.append(node)
        return self._fault(value) if node is self._node else value


def reference_of(name: str) -> Reference[GraphWorkload] | None:
    """None for a sample that gets no verdict."""
    try:
        with redirect_stdout(io.StringIO()):
            return prepare_judged(*as_job(name))
    except (JobEnded, GraphNetError):
        return None


def outcome(reference: Reference[GraphWorkload], model: Callable[..., Any]) -> str:
    """`seen`, `unseen`, or `harmless` if no bit of any result changed."""
    changed = False
    for index, expected in reference.expected.items():
        try:
            results = reference.workload.run(Step(model), index)
        except (RuntimeError, IndexError, AssertionError):  # a worker would report the error
            return "seen"
        wanted = [one.value for one in expected]
        if structure_mismatch(results, wanted) or reference.judge(index, results).mismatch:
            return "seen"
        changed |= not all(map(identical, results, wanted))
    return "unseen" if changed else "harmless"


def seeded_operators(name: str, nodes: list[torch.fx.Node]) -> list[torch.fx.Node]:
    return random.Random(name).sample(nodes, min(OPERATORS, len(nodes)))


def queries_and_keys(name: str, nodes: list[torch.fx.Node]) -> list[torch.fx.Node]:
    return [node for node in nodes if any(PROJECTION.search(str(source.target)) for source in node.all_input_nodes)]


def plant(choose: Callable[..., list[torch.fx.Node]], name: str) -> tuple[str, list[tuple[str, str]]]:
    reference = reference_of(name)
    if reference is None:
        return name, []
    module = trace(reference.workload.module())
    survey = Planted(module, None, add_noise)
    reference.workload.run(Step(survey.run), 0)
    plants = [(node, fault) for node in choose(name, survey.float_operators) for fault in (zero_last_column, add_noise)]
    return name, [(f"{n.name} {f.__name__}", outcome(reference, Planted(module, n, f).run)) for n, f in plants]


def is_mask(argument: Argument) -> bool:
    return argument.role == "input" and argument.kind == "mask"


def drop_masks(name: str) -> tuple[str, list[tuple[str, str]]]:
    """The fault replaces each mask, one at a time, with one that shows everything."""
    reference = reference_of(name)
    if reference is None:
        return name, []
    workload, found = reference.workload, []
    model = workload.module()
    for mask in filter(is_mask, workload.values.arguments):
        position, recorded = workload.input_names.index(mask.name), workload.input_sets[0][mask.name]
        showing = torch.full_like(recorded, recorded.max().item())

        def dropped(*inputs: torch.Tensor, position: int = position, showing: torch.Tensor = showing) -> Any:
            return model(*inputs[:position], showing.clone(), *inputs[position + 1 :])

        found.append((mask.name, outcome(reference, dropped)))
    return name, found


def seeded_graphs(seed: int) -> Iterator[str]:
    """The categories take turns, with graphs under 100 MB and 150 kB of source. mmseg's compute for too long."""
    ranked = []
    for category, sizes in by_category(100 * MB, seed).items():
        small = [name for name in sizes if 5_000 < (CORPUS / name / "model.py").stat().st_size < 150_000]
        ranked += [] if category == "mmseg" else list(enumerate(small))
    return (name for _, name in sorted(ranked))


def small_transformers(seed: int) -> Iterator[str]:
    for name in by_category(50 * MB, seed)["transformers-auto-model"]:
        source = (CORPUS / name / "model.py").read_text()
        if len(source) < 150_000 and PROJECTION.search(source):
            yield name


def masked_graphs() -> Iterator[str]:
    for sizes in by_category(100 * MB).values():
        for name in sizes:
            if "mask" in (CORPUS / name / "model.py").read_text() and any(
                map(is_mask, read_sample(CORPUS / name).arguments)
            ):
                yield name


def main(study: str, seed: int) -> None:
    studies: dict[str, tuple[Iterator[str], Callable[[str], tuple[str, list[tuple[str, str]]]]]] = {
        "operators": (islice(seeded_graphs(seed), GRAPHS), partial(plant, seeded_operators)),
        "attention": (islice(small_transformers(seed), GRAPHS), partial(plant, queries_and_keys)),
        "masks": (masked_graphs(), drop_masks),
    }
    names, examine = list(studies[study][0]), studies[study][1]
    totals: Counter[str] = Counter()
    with get_context("fork").Pool(len(os.sched_getaffinity(0)), maxtasksperchild=1) as pool:
        for name, plants in pool.imap_unordered(examine, names):
            counts = Counter(result for _, result in plants)
            totals += counts or Counter(["samples without a verdict"])
            missed = ("unseen", "harmless") if study == "masks" else ("unseen",)
            print(name, dict(counts), *(fault for fault, result in plants if result in missed), sep="; ", flush=True)
    share = totals["seen"] / (totals["seen"] + totals["unseen"])
    print(f"{len(names)} samples: {dict(totals)}. Seen: {share:.1%} of those that change a result.")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 0)
