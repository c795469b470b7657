"""From a model's name to a checked folder, and then a user's own loop: python benchmarks/exports.py OUT [MODEL...]

Each folder is loaded in a new environment that has only its requirements.txt. It resumes.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any, Sequence

import numpy as np
import torch
from PIL import Image
from real_models import MINILM, PORTRAIT, SENTENCES, SST2
from uv import find_uv_bin

from graphnet_core import export
from graphnet_core.capture.inputs import tensors_in
from graphnet_core.capture.loading import load_model
from graphnet_core.protocol.tasks import ModelSpec
from graphnet_core.runner.environments.indexes import uv_settings

MODELS = (MINILM, "microsoft/resnet-50", SST2)
PLAIN_LOOP = """
import json, time, numpy as np
from load import load

model, inputs, wanted = load(), list(np.load("../inputs.npz").values()), list(np.load("../outputs.npz").values())
times, end = [], time.perf_counter() + 6
while (start := time.perf_counter()) < end:
    outputs = model(*inputs)
    times.append(time.perf_counter() - start)
error = max(np.linalg.norm(got - want) / np.linalg.norm(want) for got, want in zip(outputs, wanted))
print(json.dumps([1000 * np.median(times), float(error)]))
"""


def write_data(folder: Path, of_pictures: bool) -> Path:
    if not of_pictures:
        (folder / "sentences.txt").write_text("\n".join(SENTENCES))
        return folder / "sentences.txt"
    (folder / "pictures").mkdir(exist_ok=True)
    for number, box in enumerate([(0, 0, 512, 600), (100, 50, 400, 350), (60, 300, 460, 600), (0, 0, 250, 400)]):
        Image.open(PORTRAIT).crop(box).save(folder / "pictures" / f"{number}.png")
    return folder / "pictures"


def as_a_user(name: str, data: Path, folder: Path) -> Any:
    model = load_model(ModelSpec(f"hf:{name}", [], {"data": str(data)}))
    inputs = model.inputs()
    with torch.no_grad():
        np.savez(folder / "outputs.npz", *(one.numpy() for one in tensors_in(model.module(**inputs))))
    np.savez(folder / "inputs.npz", *(one.numpy() for one in inputs.values()))
    python, variables = folder / "env" / "bin" / "python", {**os.environ, **uv_settings(None), "PYTHONPATH": ""}
    for words in (["venv", "--clear", folder / "env"], ["pip", "install", "-p", python, "-r", "requirements.txt"]):
        subprocess.run([find_uv_bin(), "-q", *map(str, words)], cwd=folder / "served", env=variables, check=True)
    return json.loads(subprocess.check_output([python, "-B", "-c", PLAIN_LOOP], cwd=folder / "served", env=variables))


def study(name: str, folder: Path) -> str:
    data = write_data(folder, of_pictures="resnet" in name)
    settings: dict[str, Any] = {"precisions": ["float32", "int8"], "options": {"hf:data": str(data)}, "overwrite": True}
    done = export(f"hf:{name}", ["onnxruntime", "openvino"], folder / "served", **settings)
    (record,), (ms, error) = done.records, as_a_user(name, data, folder)
    in_turns = (folder / "served" / "README.md").read_text().partition("There a call took ")[2].partition("\n")[0]
    return (
        f"{done.result}\nExported {record.choice}. The check's own loop took {in_turns}\n"
        f"In a new environment: {ms:.1f} ms for {record.compiled_ms:.1f}, and the error {error:.2g} for "
        f"{record.real_input_error:.2g}.\n"
    )


def main(out: Path, names: Sequence[str]) -> None:
    for name in names:
        folder = out / Path(name).name
        folder.mkdir(parents=True, exist_ok=True)
        os.chdir(folder)
        if not Path("found.txt").exists():
            Path("found.txt").write_text(study(name, folder))
        print(Path("found.txt").read_text(), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:] or MODELS)
