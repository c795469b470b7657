"""A conformance suite for backends. Subclass `Conformance` in a test file, and run pytest.

Each check runs small graphs through real workers, so a plugin that crashes or hangs fails one test.
"""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path
from typing import Any, Callable, ClassVar, Mapping, Sequence

import pytest

from graphnet_core.common.errors import GraphNetError
from graphnet_core.common.settings import Settings

from .results.record import Record
from .runner.run import run
from .samples.meta import TensorMeta
from .samples.write import write_sample

Measure = Callable[..., Record]

_WIDTH, _ROUNDS = 320, 24
_UNKNOWN_OPTION = "no_such_option"
_BATCHES = {"batch": dict.fromkeys(("image", "ids", "keep"), (0,))}
"""Of the graph `mixed`."""
_RECORDS: dict[tuple[type, str, str], Record] = {}


def _normal(name: str, *shape: int, std: float = 1.0) -> TensorMeta:
    return TensorMeta(name, shape, "float32", mean=0.0, std=std)


def _chain(rounds: int) -> tuple[list[str], list[TensorMeta]]:
    steps = ["h = torch.tanh(torch.relu(h @ fc_parameters_weight_ + fc_parameters_bias_) * 0.5 + x)"] * rounds
    weights = [_normal("fc_parameters_weight_", _WIDTH, _WIDTH, std=0.02), _normal("fc_parameters_bias_", _WIDTH)]
    # An idle dropout, as real graphs have, gives even the plainest optimiser something to do.
    steps.append("h = torch.nn.functional.dropout(h, 0.1, False)")
    return ["h = x", *steps, "return (h.mean(0),)"], [_normal("x", _WIDTH, _WIDTH), *weights]


_GRAPHS = {
    "short": _chain(1),
    "long": _chain(_ROUNDS),
    # One input is written, and the other is not contiguous.
    "stateful": (
        [
            "cache[2:4] = torch.nn.functional.dropout(torch.tanh(x @ fc_parameters_weight_), 0.1, False)",
            "return (torch.relu(cache * 0.5 + 1).sum(0),)",
        ],
        [
            _normal("cache", 8, 16),
            TensorMeta("x", (2, 16), "float32", mean=0.0, std=1.0, stride=(1, 2)),
            _normal("fc_parameters_weight_", 16, 16, std=0.2),
        ],
    ),
    # Three kinds of input, a tensor made on a device, and outputs of several shapes and dtypes.
    "mixed": (
        [
            "maps = torch.nn.functional.max_pool2d(torch.conv2d(image, conv_parameters_weight_).relu(), 2)",
            "words = torch.nn.functional.embedding(ids, table_parameters_weight_)",
            "words = words + torch.arange(8, device=torch.device('cpu')) / 8",
            "scores = (words @ maps.flatten(2)).masked_fill(~keep, -9.0)",
            "return (torch.nn.functional.layer_norm(scores, (49,)), maps.transpose(1, 3), ids * 2 + 1)",
        ],
        [
            _normal("image", 2, 3, 16, 16),
            TensorMeta("ids", (2, 5), "int64", min_val=0, max_val=99),
            TensorMeta("keep", (2, 5, 49), "bool"),
            _normal("conv_parameters_weight_", 8, 3, 3, 3, std=0.2),
            _normal("table_parameters_weight_", 100, 8),
        ],
    ),
}


class Conformance:
    """Name the subclass `Test...`, and set `compiler`."""

    compiler: ClassVar[str]
    """What `--compiler` takes."""
    options: ClassVar[Mapping[str, Any]] = {}
    device: ClassVar[str] = "auto"
    versions: ClassVar[Sequence[str]] = ()
    """Names that `graphnet_versions` must report."""
    dtypes: ClassVar[Sequence[str]] = ()
    """Those of bfloat16 and float16 to check. `--backward` and `--dynamic` are checked if the backend claims them."""
    target: ClassVar[str | None] = None
    """Set it where the device is missing: graphs are built for it, and checks that must run them are skipped."""

    def _settings(self, weights: str = "constants", timed: bool = False) -> Settings:
        settings = Settings(self.device, trials=6, threads=1, weights=weights, no_timing=not timed)
        return replace(settings, build_only=bool(self.target), target=self.target)

    @pytest.fixture
    def measure(self, tmp_path_factory: pytest.TempPathFactory) -> Measure:
        """Gives the record of a graph that the backend got right.

        A class compiles each graph once. Those with weights as constants share a run, and so the toolchain's start-up.
        """

        def measure(graph: str, weights: str = "constants") -> Record:
            key = type(self), graph, weights
            if key not in _RECORDS:
                graphs = list(_GRAPHS) if weights == "constants" and not self.target else [graph]
                folder, settings = tmp_path_factory.mktemp("graphs"), self._settings(weights, weights == "constants")
                samples = [_write(folder, name) for name in graphs]
                for record in run(samples, self.compiler, settings, options=self.options, out=folder / "out").records:
                    _RECORDS[type(self), Path(record.sample).name, weights] = record
            _require_right(_RECORDS[key])
            return _RECORDS[key]

        return measure

    def _check_variant(self, folder: Path, **variant: Any) -> list[Record]:
        sample, out = _write(folder, "mixed"), folder / "out"
        records = run(sample, self.compiler, self._settings(), options=self.options, out=out, **variant).records
        for record in records:
            if record.status == "skipped" and "dtypes" not in variant:
                pytest.skip(record.error or "")
            _require_right(record)
        return records

    def _require_device(self) -> None:
        if self.target:
            pytest.skip(f"graphs built for {self.target} are not run")

    def test_results_are_right(self, measure: Measure) -> None:
        self._require_device()
        measure("mixed")

    def test_arguments_are_written(self, measure: Measure) -> None:
        self._require_device()
        measure("stateful")

    def test_every_call_reads_its_own_inputs(self, measure: Measure) -> None:
        """Inputs change from call to call. With weights as inputs, those change too."""
        self._require_device()
        measure("short")
        measure("short", "inputs")

    def test_the_wait_is_real(self, measure: Measure) -> None:
        """The worker checks that outputs exist when the clock stops. Also, more work must read as more time."""
        self._require_device()
        short, long = measure("short"), measure("long")
        if not (short.compiled_ms and long.compiled_ms and short.eager_ms and long.eager_ms):
            pytest.skip(f"a graph is untimed: {short.error or long.error}")
        growth, eager_growth = long.compiled_ms / short.compiled_ms, long.eager_ms / short.eager_ms
        assert growth > eager_growth / 6, (
            f"a graph that takes eager {eager_growth:.1f} times as long reads as {growth:.1f} times the time. "
            "Does graphnet_synchronize wait?"
        )

    def test_coverage_is_honest(self, measure: Measure) -> None:
        """The worker checks that the model is not simply run eagerly. Also, counts must follow the graph."""
        short, long = (measure(graph).coverage or {} for graph in ("short", "long"))
        for coverage in (short, long):
            counts = [coverage[key] for key in ("engines", "ops_compiled", "graph_breaks")]
            for count in [*counts, *(coverage["ops_left"] or {}).values()]:
                assert count is None or (type(count) is int and count >= 0), f"{count!r} is not a count: {coverage}"
        if short["ops_compiled"] is not None:
            few, many = (c["ops_compiled"] + sum((c["ops_left"] or {}).values()) for c in (short, long))
            assert many > few, f"it counts {many} operators in {_ROUNDS} layers, and {few} in one of them"

    def test_lower_dtypes(self, tmp_path: Path) -> None:
        if not self.dtypes:
            pytest.skip("the class names no dtypes")
        self._check_variant(tmp_path, dtypes=self.dtypes)

    def test_one_compilation_serves_several_sizes(self, tmp_path: Path) -> None:
        for record in self._check_variant(tmp_path, sizes={"batch": [2, 3, 5]}, dynamic=True):
            assert not record.recompilations, f"it compiled again {record.recompilations} times for 2 other sizes"

    def test_gradients_are_right(self, tmp_path: Path) -> None:
        self._require_device()
        self._check_variant(tmp_path, backward=True)

    def test_versions_are_reported(self, measure: Measure) -> None:
        found = measure("short").versions or {}
        missing = [name for name in self.versions if name not in found]
        assert not missing, f"graphnet_versions does not report {', '.join(missing)}"
        for name, version in found.items():
            assert re.search(r"\d", version), f"{version!r} is not a version of {name}"

    def test_an_unknown_option_is_rejected(self, tmp_path: Path) -> None:
        sample, options = _write(tmp_path, "short"), {**self.options, _UNKNOWN_OPTION: "1"}
        try:
            run(sample, self.compiler, self._settings(), options=options, out=tmp_path / "out")
        except GraphNetError as error:
            assert _UNKNOWN_OPTION in str(error), f"the run stopped for another reason: {error}"
        else:
            pytest.fail(f"the option {_UNKNOWN_OPTION} was accepted. Declare yours in graphnet_options.", pytrace=False)


def _require_right(record: Record) -> None:
    if not record.worked:
        pytest.fail(f"{record.status}: {record.error}\nTo repeat it: {record.command}", pytrace=False)


def _write(folder: Path, graph: str) -> Path:
    body, metas = _GRAPHS[graph]
    lines = ["import torch", "", "", "class GraphModule(torch.nn.Module):"]
    lines += [f"    def forward(self, {', '.join(meta.name for meta in metas)}):"]
    lines += [f"        {line}" for line in body]
    info = {"framework": "torch", "torch_version": "1.12"}
    write_sample(folder / graph, "\n".join(lines) + "\n", metas, info, _BATCHES if graph == "mixed" else None)
    return folder / graph
