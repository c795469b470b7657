"""With the real transformers. Only the last test downloads, and GRAPHNET_TEST_HUB opts in to it."""

import json
import os
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from support import QUICK_FLAGS, graphnet, needs

from graphnet_core import UsageError, read_records
from graphnet_core.capture.resize import Resizer
from graphnet_core.capture.tracing import capture_graphs

pytestmark = needs("graphnet_huggingface")

SMALL = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16}
WHISPER = {
    **{f"{side}_{key}": n for side in ("encoder", "decoder") for key, n in (("layers", 1), ("ffn_dim", 12))},
    "d_model": 12,
}
KINDS = {
    "BertForSequenceClassification": (SMALL, {"length": 7}, "input_ids 2×7, attention_mask 2×7"),
    "GPT2LMHeadModel": (SMALL, {"length": 7}, "input_ids 2×7, attention_mask 2×7"),
    "T5ForConditionalGeneration": (
        {"d_model": 16, "d_ff": 16, "num_layers": 1, "num_heads": 2},
        {"length": 7},
        "input_ids 2×7, attention_mask 2×7, decoder_input_ids 2×7",
    ),
    "ResNetModel": ({"depths": [1], "hidden_sizes": [8], "embedding_size": 8}, {"side": 40}, "pixel_values 2×3×40×40"),
    "Wav2Vec2ForCTC": ({**SMALL, "conv_dim": [8] * 7}, {"length": 4000}, "input_values 2×4000"),
    "WhisperForConditionalGeneration": (WHISPER, {"length": 3}, "input_features 2×80×3000, decoder_input_ids 2×3"),
}


def saved(class_name, **settings):
    import transformers

    model_class = getattr(transformers, class_name)
    model_class(model_class.config_class(**settings)).save_pretrained("saved")
    if "Whisper" in class_name:
        transformers.WhisperFeatureExtractor().save_pretrained("saved")
    return "saved"


def load(name, **options):
    import graphnet_huggingface

    return graphnet_huggingface.load(name, options)


@pytest.mark.parametrize("class_name", KINDS)
def test_each_kind_of_model_gets_inputs_and_is_captured_whole(class_name):
    settings, sizes, wanted = KINDS[class_name]
    model = load(saved(class_name, **settings))
    inputs = Resizer(model).inputs({"batch": 2, **sizes})
    first, second = inputs.tensors()[0]
    assert (type(model.module).__name__, str(inputs)) == (class_name, wanted) and not first.equal(second)
    capture = capture_graphs(model.module, inputs, "all", prefer_whole=True)
    assert capture.is_checked and not capture.time_shares


def test_a_head_that_the_checkpoint_lacks_is_named():
    model = load(saved("BertModel", **SMALL), **{"class": "AutoModelForSequenceClassification"})
    assert "classifier.bias" in model.note


def test_a_repositorys_own_code_runs_only_when_asked(monkeypatch, tmp_path):
    monkeypatch.setenv("HF_MODULES_CACHE", str(tmp_path / "modules"))
    folder = Path(saved("BertModel", **SMALL))
    (folder / "own.py").write_text(
        "from transformers import BertConfig, BertModel\nopen('ran', 'w').close()\n"
        "class OwnConfig(BertConfig):\n    model_type = 'own'\n"
        "class Own(BertModel):\n    config_class = OwnConfig\n"
    )
    own = {
        "model_type": "own",
        "architectures": ["Own"],
        "auto_map": {"AutoConfig": "own.OwnConfig", "AutoModel": "own.Own"},
    }
    (folder / "config.json").write_text(json.dumps({**json.loads((folder / "config.json").read_text()), **own}))
    with pytest.raises(UsageError, match="hf:trust_remote_code=true"):
        load("saved")
    assert not Path("ran").exists()
    graphnet("samples", "extract", "hf:saved", "--option", "hf:trust_remote_code=true", "--out", "sample")
    assert Path("ran").exists() and Path("sample/model.py").exists()


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [("./gone", {}, "no such folder"), (".", {}, "no config.json"), ("a/b", {"revison": "x"}, "no option 'revison'")],
)
def test_a_mistake_gets_its_cause(name, options, cause):
    with pytest.raises(UsageError, match=cause):
        load(name, **options)


class EmptyHub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(404)
        self.send_header("X-Error-Code", "RepoNotFound")
        self.send_header("Content-Length", "0")
        self.end_headers()

    do_GET = do_HEAD


def message_from(port, tmp_path):
    hub = {"HF_ENDPOINT": f"http://127.0.0.1:{port}", "HF_HOME": str(tmp_path / "hub"), "NO_PROXY": "127.0.0.1"}
    return graphnet("run", "hf:owner/name", "-c", "eager", code=2, **hub).stderr


def test_a_missing_model(tmp_path):
    with HTTPServer(("127.0.0.1", 0), EmptyHub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        assert "hf:owner/name: the Hub has no such model" in message_from(server.server_port, tmp_path)
        server.shutdown()


def test_no_network(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert "cannot be reached" in message_from(closed.getsockname()[1], tmp_path)


@pytest.mark.skipif("GRAPHNET_TEST_HUB" not in os.environ, reason="GRAPHNET_TEST_HUB is not set")
@needs("graphnet_openvino")
def test_a_real_model_gets_an_answer_at_two_batches():
    name, sizes = "hf:sentence-transformers/all-MiniLM-L6-v2", ("--size", "batch=1,2", "--size", "length=16")
    printed = graphnet("run", name, "-c", "openvino", *sizes, *QUICK_FLAGS, "--out", "out").stdout
    assert [(record.status, record.values) for record in read_records("out")] == [("ok", "all")] * 2
    assert printed.count("Fastest correct choice") == 2
