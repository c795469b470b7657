import json
import os
from pathlib import Path

import pytest
from support import record, store

from graphnet_core import make_report, read_records
from graphnet_core.common.privacy import Mask, shown_path

TOKEN = "hf_Zq81'kx\\Lm44Pw"


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "alice"
    (folder / "work").mkdir(parents=True)
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.chdir(folder / "work")
    return folder


@pytest.mark.parametrize(
    "quoted", [TOKEN, repr(TOKEN), json.dumps(TOKEN), f"{TOKEN[:10]} ...", "hf_Zq81%27kx%5CLm44Pw"]
)
def test_a_secret_is_masked_however_it_is_quoted(quoted):
    said = Mask({"LICENCE": TOKEN}).text(f"refused: {quoted}")
    assert "<LICENCE>" in said and "Zq81" not in said and "Lm44" not in said


def test_inherited_variables_options_and_addresses_are_secret_by_their_form(monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_abcdefgh")
    mask = Mask(named={"api_key": "k-12345678", "mode": "max-autotune"})
    said = mask.text("hf_abcdefgh k-12345678 max-autotune https://me:pw@example.org/x")
    assert said == "<HF_TOKEN> <api_key> max-autotune https://example.org/x"


@pytest.mark.parametrize("name", ["HF_TOKEN_2", "SECRET_KEY_BASE", "DB_PWD", "hfToken", "auth", "STRIPE_KEY"])
def test_a_name_marks_a_secret_wherever_the_word_stands(name):
    assert Mask(named={name: "pytorch-2024!"}).text("pytorch-2024! pytorch-triton") == f"<{name}> pytorch-triton"
    assert Mask(named={"PWD": "/data", "TOKENIZERS": "fast"}).text("/data fast") == "/data fast"


def test_ordinary_settings_do_not_spoil_a_command_or_a_number():
    mask = Mask({"TORCH_LOGS": "inductor", "FAST": "1", "ON": "true", "CACHE": "1024", "PASSWORD": "swordfish"})
    assert mask.code("run -c inductor 1024 swordfish") == "run -c inductor 1024 <PASSWORD>"
    assert mask.text("1 true 10240 1024") == "1 true 10240 <CACHE>"


def test_paths_name_no_home_folder(home, monkeypatch):
    text = f"{home}/work/a.py, '{home}/b', -I{home}/include, {home}2/c, /home/bob/d and /usr/home/e"
    assert Mask().text(text) == f"a.py, '~/b', -I~/include, {home}2/c, /home/<user>/d and /usr/home/e"
    assert [shown_path(home / name) for name in ("work/a", "b")] == ["a", "../b"]
    for outside in (home.parent, "/"):
        monkeypatch.chdir(outside)
        assert shown_path(home / "b") == Mask().text(str(home / "b")) == "~/b"
        assert "bob" not in shown_path("/home/bob/d")


def test_a_report_masks_the_paths_that_a_release_stored_and_the_records_still_open_whole(home):
    path = f"{home}/nets/a"
    file = store(Path("r").absolute(), record("a", status="crashed", path=path, error=path, command=f"run {path}"))
    assert "alice" not in json.dumps(make_report(file).to_json())
    assert read_records(file)[0].path == path and os.path.isabs(file)
