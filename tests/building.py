"""Making samples, and declaring plugins. `scripts/test-gpu` uses this too, so it does without pytest."""

import textwrap
from pathlib import Path

from graphnet_core.samples.meta import TensorMeta
from graphnet_core.samples.write import write_sample

WEIGHT = "L_self_modules_fc_parameters_weight_"
BATCH = {"batch": {"x": (0,)}}


def tensor(name, *shape, dtype="float32", **fields):
    drawn = {"mean": 0.0, "std": 1.0} if "float" in dtype and "data" not in fields else {}
    return TensorMeta(name, shape, dtype, **{**drawn, **fields})


def make_sample(folder, body, *metas, sizes=(), axes=None, **info):
    """`body` is that of `forward`, whose arguments `metas` describe. `axes` are like `{"batch": {"x": (0,)}}`."""
    arguments = ", ".join(f"{m.name}: torch.{'SymInt' if m.name in sizes else 'Tensor'}" for m in metas)
    source = (
        "import torch\nfrom torch import device\n\n\nclass GraphModule(torch.nn.Module):\n"
        f"    def forward(self, {arguments}):\n{textwrap.indent(textwrap.dedent(body).strip(), ' ' * 8)}\n"
    )
    write_sample(Path(folder), source, metas, {"framework": "torch", **info}, axes)
    return Path(folder)


def make_mlp(folder, rows=64):
    body = f"hidden = torch.relu(x @ {WEIGHT})\nreturn (torch.tanh(hidden - 1) + x, hidden.mean(1, keepdim=True))"
    return make_sample(folder, body, tensor("x", rows, 64), tensor(WEIGHT, 64, 64, std=0.2), axes=BATCH)


def declare(site, distribution, entries, group="graphnet.backends"):
    """What installing a package with these entry points leaves in site-packages."""
    info = Path(site, f"{distribution.replace('-', '_')}-1.0.dist-info")
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {distribution}\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[{group}]\n" + "".join(f"{k} = {v}\n" for k, v in entries.items()))
