"""Five public models, each by one command: python benchmarks/five_models.py OUT [FLAG...]

Each runs at two batches on the four CPU compilers. It resumes. XLA needs a set-up or an environment named xla.
"""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

MODELS = (
    "sentence-transformers/all-MiniLM-L6-v2",
    "distilbert/distilgpt2",
    "google-t5/t5-small",
    "microsoft/resnet-50",
    "openai/whisper-tiny",
)
COMPILERS = ("inductor", "xla", "onnxruntime", "openvino")


def main(out: Path, flags: list[str]) -> None:
    for model in MODELS:
        command = [sys.executable, "-m", "graphnet_core", "run", f"hf:{model}", "--size", "batch=1,4"]
        command += [f"--compiler={name}" for name in COMPILERS]
        subprocess.run([*command, "--out", str(out / model.partition("/")[2]), "--resume", *flags])


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
