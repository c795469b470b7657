"""Regenerates samples/ with the extractor: python scripts/make_samples.py [FOLDER]"""

from __future__ import annotations

import hashlib
import sys
import tempfile
from pathlib import Path
from typing import Any, Iterator

import architectures as nets
import torch

from graphnet_core import extract
from graphnet_core.common.ownership import LEDGER
from graphnet_core.samples.publish import publish
from graphnet_core.samples.sample import VALUES

TASKS = {"vision": "computer_vision", "text": "nlp", "audio": "audio", "graph": "other"}
QUICK = ("vision/resnet18", "text/bert-mini", "graph/gcn")
AS_IF_ON_CUDA = "text/gpt2-mini-cuda"


def models() -> Iterator[tuple[str, torch.nn.Module, tuple[Any, ...]]]:
    image = (torch.randn(1, 3, 224, 224),)
    sentence = (torch.randint(30522, (1, 128)), (torch.arange(128) < 100).long()[None])
    yield "vision/resnet18", nets.resnet18(), image
    yield "vision/mobilenet-v2", nets.mobilenet_v2(), image
    yield "vision/vit-tiny", nets.VisionTransformer(), image
    yield "text/bert-mini", nets.Bert(256, [(4, 1024)] * 4), sentence
    yield "text/bert-pruned", nets.Bert(256, [(4, 1024), (3, 704), (1, 320), (2, 96)]), sentence
    yield AS_IF_ON_CUDA, nets.Gpt2(4, 256), (torch.randint(50257, (1, 64)),)
    yield "audio/wav2vec2-mini", nets.Wav2Vec2(4, 256), (torch.randn(1, 16000),)
    yield "graph/gcn", nets.Gcn(1433, 16, 7), (torch.randn(2708, 1433), torch.randint(2708, (2, 10556)))


def main(draft: Path, root: Path) -> None:
    torch.manual_seed(0)
    for name, model, inputs in models():
        nets.initialise(model)
        info = {"source": "scripts/make_samples.py", "generated": True, "quick": name in QUICK}
        (folder,) = extract(model, inputs, draft / name, task=TASKS[name.split("/")[0]], info=info, keep="all")
        if name == AS_IF_ON_CUDA:
            # What a capture on a GPU prints, so that the script needs none.
            for file, old, new in (
                ("model.py", "device(type='cpu')", "device(type='cuda', index=0)"),
                ("weight_meta.py", '"cpu"', '"cuda:0"'),
            ):
                (folder / file).write_text((folder / file).read_text().replace(old, new))
            (folder / "graph_hash.txt").write_text(hashlib.sha256((folder / "model.py").read_bytes()).hexdigest())
        (folder / VALUES).unlink()  # the values are random, and the metadata has the integers
        (folder / LEDGER).unlink()
        publish(folder, root / name, overwrite=True)
        (root / name / LEDGER).unlink()  # bundled samples are known by their content
        print(root / name)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(
            Path(scratch),
            Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent / "samples",
        )
