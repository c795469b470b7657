"""Saying what to do with a model's file that was given in place of a sample or a list."""

from __future__ import annotations

import os
from pathlib import Path

from graphnet_core.common.errors import UsageError

_MODEL_FORMS = (
    "A PyTorch model is given as FILE.py:NAME, as FILE.pt2 from torch.export.save, or as hf:NAME, "
    "to `graphnet run` or `graphnet samples extract`."
)
WHAT_WE_TAKE = f"GraphNet takes sample folders, text files that list them, one a line, and models. {_MODEL_FORMS}"
_OTHER_FORMAT = "GraphNet compares compilers with eager PyTorch, so it needs the PyTorch model that this was made from."
_NO_CODE = (
    "A checkpoint is not enough: write a function that builds the module, loads the checkpoint into it, "
    "and returns (module, inputs)."
)
_ADVICE = {
    **dict.fromkeys((".onnx", ".pb", ".tflite", ".engine", ".gguf"), _OTHER_FORMAT),
    **dict.fromkeys((".pt", ".pth", ".ckpt", ".bin", ".safetensors"), _NO_CODE),
    ".pt2": "`graphnet run` and `graphnet samples extract` take it.",
    ".py": "Add the name of the module, or of a function that returns (module, inputs).",
}


def torchscript_error(subject: Path | str) -> UsageError:
    """Return the one error for a TorchScript model, whether `subject` is its file or a function that loads it."""
    return UsageError(
        f"{subject} is TorchScript, which GraphNet cannot capture. It needs the Python module from before "
        "torch.jit.script or torch.jit.trace. Write a function that builds that module and returns (module, inputs), "
        "and give it as FILE.py:NAME. To keep the saved weights, call "
        "module.load_state_dict(torch.jit.load(PATH).state_dict()) in it."
    )


def refuse_torchscript(path: Path | str) -> None:
    """Raise UsageError if `torch.jit.save` wrote the file, whatever its name is. Nothing in it is loaded."""
    import zipfile  # slow to import, and most commands are given no file

    if not os.path.isfile(path):  # a pipe can be read only once
        return
    try:
        with zipfile.ZipFile(path) as archive:
            names = archive.namelist()
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        return
    if any(name.partition("/")[2] == "constants.pkl" for name in names):  # torch.load makes the same test
        raise torchscript_error(path)


def refuse_model_file(path: Path) -> None:
    """Raise UsageError, with the next step, if the file holds a model."""
    refuse_torchscript(path)
    if path.suffix.lower() in _ADVICE:
        raise UsageError(f"{path}: not a sample. {_ADVICE[path.suffix.lower()]} {_MODEL_FORMS}")
