"""These use the real transformers, and download nothing. The guide choose.md runs a model from the Hub."""

import json
import os
import shutil
import socket
import threading
import traceback
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
import torch
from support import contents, graphnet, needs

from graphnet_core import UsageError
from graphnet_core.capture.resize import Resizer
from graphnet_core.capture.tracing import capture_graphs

pytestmark = [pytest.mark.compiler, needs("graphnet_huggingface")]
reads_variables_on_import = pytest.mark.process

SMALL = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16}
WHISPER = {
    **{f"{side}_{key}": n for side in ("encoder", "decoder") for key, n in (("layers", 1), ("ffn_dim", 12))},
    "d_model": 12,
}
T5 = {"d_model": 16, "d_ff": 16, "num_layers": 1, "num_heads": 2}
XLNET = {"d_model": 16, "d_inner": 16, "n_layer": 1, "n_head": 2}
KINDS = {
    "XLNetLMHeadModel": (XLNET, {}, "input_ids 2×128, attention_mask 2×128"),
    "BertForSequenceClassification": (SMALL, {"length": 7}, "input_ids 2×7, attention_mask 2×7"),
    "GPT2LMHeadModel": (SMALL, {"length": 7}, "input_ids 2×7, attention_mask 2×7"),
    "T5ForConditionalGeneration": (
        T5,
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


def change_config(**settings):
    file = Path("saved/config.json")
    file.write_text(json.dumps({**json.loads(file.read_text()), **settings}))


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
    assert capture.is_checked and capture.is_whole


def test_a_decoding_step_takes_one_token_and_the_cache_of_its_prompt():
    saved("GPT2LMHeadModel", **SMALL)
    prompt = load("saved", step="prefill").inputs(2, 5)
    model = load("saved", step="decode")
    step = model.inputs(2, 5)
    (cache,) = [value for value in step.values() if hasattr(value, "get_seq_length")]
    assert (model.tokens(prompt), model.tokens(step), cache.get_seq_length()) == (10, 2, 5)
    assert model.module(**step).logits.shape[:2] == (2, 1) and cache.get_seq_length() == 6
    with pytest.raises(UsageError, match="continues a text, and this is a BertModel"):
        load(saved("BertModel", **SMALL), step="decode")


def save_tokenizer():
    import tokenizers
    import transformers

    words = tokenizers.Tokenizer(tokenizers.models.WordLevel({"[PAD]": 0, "[UNK]": 1, "tea": 2, "café": 3}, "[UNK]"))
    words.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
    transformers.PreTrainedTokenizerFast(tokenizer_object=words, pad_token="[PAD]").save_pretrained("saved")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_users_sentences_become_padded_inputs(encoding):
    saved("BertModel", **SMALL)
    save_tokenizer()
    Path("lines.txt").write_bytes("café tea\r\n\r\ntea \r\n".encode(encoding))
    model = load("saved", data="lines.txt")
    inputs = model.inputs()
    assert (inputs["input_ids"].tolist(), inputs["attention_mask"].tolist()) == ([[3, 2], [2, 0]], [[1, 1], [1, 0]])
    assert not model.made_up and load("saved").made_up


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "does not exist"), (b" \n", "holds no text"), (b"caf\xe9", "Save it as UTF-8")]
)
def test_data_that_cannot_be_read_is_refused_with_the_cause(content, cause):
    saved("BertModel", **SMALL)
    if content:
        Path("lines.txt").write_bytes(content)
    with pytest.raises(UsageError, match=f"lines.txt.*{cause}"):
        load("saved", data="lines.txt")


@pytest.mark.parametrize(
    ("class_name", "settings", "architectures"),
    [
        ("T5ForConditionalGeneration", T5, ["T5WithLMHeadModel"]),
        ("T5ForConditionalGeneration", T5, None),
        ("T5EncoderModel", T5, None),
        ("LlamaForCausalLM", SMALL, ["LLaMAForCausalLM"]),
        ("BertForMaskedLM", SMALL, None),
        ("BertModel", SMALL, ["MyBert"]),
        ("BertForQuestionAnswering", SMALL, ["BertModel"]),
        ("BertForSequenceClassification", SMALL, ["BertForMaskedLM"]),
    ],
)
def test_a_checkpoint_keeps_its_head_whatever_its_config_calls_it(class_name, settings, architectures):
    saved(class_name, **settings)
    change_config(architectures=architectures)
    assert type(load("saved").module).__name__ == class_name


def add_weight(name):
    from safetensors.torch import load_file, save_file

    save_file({**load_file("saved/model.safetensors"), name: torch.ones(2, 16)}, "saved/more", {"format": "pt"})
    os.replace("saved/more", "saved/model.safetensors")


def test_a_buffer_that_an_older_release_saved_is_no_sign_of_a_head():
    saved("GPT2Model", **SMALL)
    add_weight("h.0.attn.old_mask")
    assert load("saved").note == "one forward pass of GPT2Model in float32."


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"architectures": ["Ranker"]}, "no class has a place for all its weights"),
        ({}, "ranker.weight"),
        ({"architectures": ["Own"], "auto_map": {"AutoModel": "own.Own"}}, "hf:trust_remote_code=true"),
        ({"quantization_config": {"quant_method": "unheard-of"}}, "is quantized"),
    ],
)
def test_a_checkpoint_that_would_be_measured_as_another_model_is_refused(settings, cause):
    saved("BertModel", **SMALL)
    add_weight("ranker.weight")
    change_config(**settings)
    with pytest.raises(UsageError, match=cause):
        load("saved")


@pytest.mark.parametrize(
    ("class_name", "settings", "length"),
    [
        ("XLNetLMHeadModel", XLNET, 128),
        ("BloomForCausalLM", {"hidden_size": 16, "n_layer": 1, "n_head": 2, "vocab_size": 50}, 128),
        ("RobertaForMaskedLM", {**SMALL, "max_position_embeddings": 34}, 32),
    ],
)
def test_the_default_length_is_one_that_the_model_takes(class_name, settings, length):
    model = load(saved(class_name, **settings))
    outputs = model.module(**model.inputs())
    assert list(outputs) == ["logits"] and outputs.logits.size(1) == length


def test_a_model_that_reads_text_and_pictures_gets_both():
    text = {**SMALL, "model_type": "llama", "vocab_size": 50}
    vision = {**SMALL, "model_type": "clip_vision_model", "image_size": 8, "patch_size": 4}
    model = load(saved("LlavaForConditionalGeneration", text_config=text, vision_config=vision, image_token_index=7))
    inputs = model.inputs(batch=2)
    darker = {**inputs, "pixel_values": inputs["pixel_values"] - 1}
    assert not model.module(**inputs).logits.equal(model.module(**darker).logits)


def test_a_sentence_encoder_keeps_the_layers_after_its_transformer():
    from safetensors.torch import save_file

    folder, weight = Path(saved("BertModel", **SMALL)), torch.randn(3, 16)
    layers = {
        "Transformer": None,
        "Pooling": {"pooling_mode_mean_tokens": True},
        "Dense": {"in_features": 16, "out_features": 3, "bias": False},
        "Normalize": None,
    }
    listed = [{"path": kind, "type": f"sentence_transformers.models.{kind}"} for kind in layers]
    (folder / "modules.json").write_text(json.dumps(listed))
    for kind in ("Pooling", "Dense"):
        (folder / kind).mkdir()
        (folder / kind / "config.json").write_text(json.dumps(layers[kind]))
    save_file({"linear.weight": weight}, folder / "Dense" / "model.safetensors")
    model, bare = load("saved"), load("saved", **{"class": "AutoModel"})
    inputs = model.inputs(batch=2)
    wanted = torch.tanh(bare.module(**inputs).last_hidden_state.mean(1) @ weight.T)
    torch.testing.assert_close(model.module(**inputs), wanted / wanted.norm(dim=1, keepdim=True))


def test_a_model_of_the_hub_has_its_commit(monkeypatch, tmp_path):
    from huggingface_hub import constants

    repository, commit = tmp_path / "cache" / "models--owner--name", "c0ffee00" * 5
    shutil.copytree(saved("BertModel", **SMALL), repository / "snapshots" / commit)
    (repository / "refs").mkdir()
    (repository / "refs" / "v1").write_text(commit)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(repository.parent))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert (load("owner/name", revision="v1").revision, load("saved").revision) == (commit, None)


def test_an_error_that_quotes_the_token_does_not_show_it(monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "made-up-token")
    saved("BertModel", **SMALL)
    change_config(model_type="made-up-token")
    with pytest.raises(UsageError, match="cannot load it") as raised:
        load("saved")
    assert "made-up-token" not in "".join(traceback.format_exception(raised.value))


def test_a_head_that_the_checkpoint_lacks_is_named():
    model = load(saved("BertModel", **SMALL), **{"class": "AutoModelForSequenceClassification"})
    assert "classifier.bias" in model.note


@reads_variables_on_import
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
    change_config(**own)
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
    endpoint = f"http://me:made-up-token@127.0.0.1:{port}"
    hub = {"HF_ENDPOINT": endpoint, "HF_HOME": str(tmp_path / "hub"), "NO_PROXY": "127.0.0.1"}
    done = graphnet("run", "hf:owner/name", "-c", "eager", code=2, **hub)
    assert "made-up-token" not in done.stdout + done.stderr + str(contents(tmp_path))
    return done.stderr


@reads_variables_on_import
def test_a_missing_model(tmp_path):
    with HTTPServer(("127.0.0.1", 0), EmptyHub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        assert "hf:owner/name: the Hub has no such model" in message_from(server.server_port, tmp_path)
        server.shutdown()


@reads_variables_on_import
def test_no_network(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert "cannot be reached" in message_from(closed.getsockname()[1], tmp_path)
