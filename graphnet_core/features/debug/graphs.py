"""Handing the graphs of samples and models to another package, as statements with the values of their arguments."""

from __future__ import annotations

import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Mapping, Sequence

from graphnet_core.common.settings import Settings
from graphnet_core.common.variants import Sizes, plan_variants
from graphnet_core.runner.environments.setups import resolve_setups
from graphnet_core.runner.models.targets import Target, find_targets
from graphnet_core.samples.find import PathLike
from graphnet_core.samples.sample import VALUES

from .parts.cutter import Cutter
from .parts.opening import open_sample


@dataclass(frozen=True)
class GraphCode:
    name: str
    imports: Sequence[str]
    statements: Sequence[str]
    """These use the inputs and the weights by name. The last one returns a tuple of tensors."""
    inputs: Sequence[str]
    weights: Sequence[str]
    shapes: Sequence[Sequence[Sequence[int]]]
    """If sizes were asked for, this has the shapes of the inputs at each, the largest first."""
    values: str
    """The path of a file for `torch.load`, with a list of values for each name."""
    is_private: bool
    """Whether those are a user's own weights or inputs."""


def write_graphs(
    target: Target,
    folder: PathLike,
    settings: Settings | None = None,
    *,
    inputs: Any = None,
    options: Mapping[str, Any] | None = None,
    sizes: Sizes | None = None,
    keep_values: bool = False,
) -> list[GraphCode]:
    """Return the graph of each sample in a folder, or of each piece of a model. Their values go under `folder`.

    With `sizes`, each graph takes all of those. Numbers that the statements hold of a user's values are rounded, unless
    `keep_values` is set.
    """
    variants, graphs = plan_variants(sizes, None, False, bool(sizes)), []
    found = find_targets([target], None, inputs, options or {})
    for one in [target] if found.models else [sample.path for sample in found.samples]:
        opening = open_sample(one, settings or Settings(), variants, inputs=inputs, options=options)
        with opening as opened, opened.backends(resolve_setups(["eager"])) as (session,):
            for jobs in opened.groups("eager"):
                cutter = Cutter(session, jobs, "whole", keep_values)
                code, name = cutter.whole.code, jobs[0].sample.name
                values = shutil.move(str(cutter.whole.folder / VALUES), Path(tempfile.mkdtemp(dir=folder), VALUES))
                arguments = code.inputs, code.bound, code.shapes
                graphs.append(GraphCode(name, code.imports, code.body, *arguments, str(values), cutter.hides_values))
    return graphs
