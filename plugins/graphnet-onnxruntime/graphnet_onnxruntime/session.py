"""Opening an ONNX Runtime session, and reading back what it really does."""

from __future__ import annotations

import tempfile
from collections import Counter
from pathlib import Path
from typing import Any, Mapping

import torch

from graphnet_core import BackendUnavailable, Coverage

from .library import ort
from .ort_model import OrtModel, Provider

PROVIDERS = {"cpu": "CPUExecutionProvider", "cuda": "CUDAExecutionProvider"}
LEVELS = {
    "none": "ORT_DISABLE_ALL",
    "basic": "ORT_ENABLE_BASIC",
    "extended": "ORT_ENABLE_EXTENDED",
    "all": "ORT_ENABLE_ALL",
}


def provider_for(device: torch.device, options: Mapping[str, Any]) -> Provider:
    on_cuda = {
        "device_id": str(device.index or 0),
        "use_tf32": str(int(options["precision"] == "tf32")),
        "enable_cuda_graph": str(int(options["cuda_graphs"])),
    }
    return PROVIDERS[device.type], on_cuda if device.type == "cuda" else {}


def open_model(model: Path | bytes, device: torch.device, options: Mapping[str, Any]) -> OrtModel:
    """Start a session, and check it. A provider that cannot start is only logged, and the next one is used."""
    opened = OrtModel(model, device, provider_for(device, options), LEVELS[options["optimization"]])
    session, (provider, pinned) = opened.session, opened.provider
    in_use = session.get_provider_options().get(provider, {})
    wanted = {"provider": provider, "threads": torch.get_num_threads(), **pinned}
    found = {
        "provider": session.get_providers()[0],
        "threads": session.get_session_options().intra_op_num_threads,
        **{key: in_use.get(key) for key in pinned},
    }
    if found != wanted:
        raise BackendUnavailable(f"ONNX Runtime was asked for {wanted}, and runs with {found}. Its log says why.")
    return opened


def nodes_of(opened: OrtModel) -> list[tuple[str, str]]:
    """Return the provider and the operator of each node of the session."""
    parts = opened.session.get_provider_graph_assignment_info()
    return [(part.ep_name, node.op_type) for part in parts for node in part.get_nodes()]


def coverage_of(opened: OrtModel) -> Coverage:
    nodes = nodes_of(opened)
    left = Counter(f"onnx::{kind}" for provider, kind in nodes if provider != opened.provider[0])
    return Coverage(
        engines=1, ops_compiled=len(nodes) - sum(left.values()), ops_left=left, graph_breaks=0, recompilations=0
    )


def optimized_graph(opened: OrtModel) -> str:
    """Return the graph as text, with its weights as inputs. Only a starting session writes it, so this starts one."""
    import onnx

    with tempfile.TemporaryDirectory() as folder:
        config = opened.session.get_session_options()
        config.optimized_model_filepath = str(Path(folder, "optimized.onnx"))
        config.add_session_config_entry("session.optimized_model_external_initializers_file_name", "weights")
        ort.InferenceSession(opened.model, config, [opened.provider], enable_fallback=False)
        graph = onnx.load(config.optimized_model_filepath, load_external_data=False).graph
    for weight in graph.initializer:
        graph.input.append(onnx.helper.make_tensor_value_info(weight.name, weight.data_type, weight.dims))
    graph.ClearField("initializer")
    return onnx.printer.to_text(graph) + "\n"


def try_provider(device: torch.device, options: Mapping[str, Any]) -> None:
    """A provider is listed even where its libraries are missing or do not fit the driver. A tiny session tells."""
    from onnx import parser

    tiny = parser.parse_model('<ir_version: 8, opset_import: ["" : 17]> g (float[2] x) => (float[2] y) {y = Relu(x)}')
    try:
        open_model(tiny.SerializeToString(), device, options)
    except RuntimeError as error:
        raise BackendUnavailable(f"ONNX Runtime cannot start on {device}: {error}") from error
