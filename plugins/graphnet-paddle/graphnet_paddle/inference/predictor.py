"""Running a saved program with Paddle Inference. `repro.py` holds this source, after its import of `paddle`."""

from functools import partial
from pathlib import Path
from typing import Any, Callable, Sequence

import torch

from .library import paddle


def configuration(folder: Path, threads: int, onednn: bool, deleted: Sequence[str]) -> Any:
    config = paddle.inference.Config(str(folder / "model.json"), str(folder / "model.pdiparams"))
    config.disable_gpu()
    config.disable_glog_info()
    config.set_cpu_math_library_num_threads(threads)
    if onednn:
        config.enable_onednn()
    else:
        config.disable_onednn()
    for name in deleted:  # These come last, since the settings above choose the list of passes anew.
        config.delete_pass(name)
    return config


class PaddleModel:
    def __init__(self, folder: Path, onednn: bool, deleted: Sequence[str]) -> None:
        self.folder, self.settings = folder, (torch.get_num_threads(), onednn, deleted)
        self.predictor = paddle.inference.create_predictor(configuration(folder, *self.settings))
        # Each input's name ends in its position among the model's inputs.
        self.read = [int(name.rpartition("_")[2]) for name in self.predictor.get_input_names()]

    def bind_inputs(self, *inputs: torch.Tensor) -> Callable[[], Any]:
        return partial(
            self.predictor.run, [paddle.from_dlpack(inputs[position].contiguous()) for position in self.read]
        )

    def to_torch(self, results: Sequence[Any]) -> list[torch.Tensor]:
        return [torch.from_dlpack(result) for result in results]
