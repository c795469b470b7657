"""`samples fetch`, against a repository on this machine."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

import psutil
import pytest
from building import make_mlp
from support import QUICK_FLAGS, graphnet, start, until

from graphnet_core import fetch_corpus, list_samples
from graphnet_core.features.corpus import fetch

STALLING_GIT = """#!/bin/sh
case "$*" in *checkout*) touch {marker}; exec sleep 600;; esac
exec {git} "$@"
"""


def commit(repository):
    def git(*arguments):
        identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
        return subprocess.check_output(["git", *identity, *arguments], cwd=repository, text=True).strip()

    git("init", "--quiet")
    git("add", ".")
    git("commit", "--quiet", "--message", "Samples")
    return git("rev-parse", "HEAD")


def texts(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*.*")}


@pytest.fixture
def upstream(tmp_path):
    make_mlp(tmp_path / "upstream/samples/timm/net")
    make_mlp(tmp_path / "upstream/paddle_samples/PaddleX/net")
    (make_mlp(tmp_path / "upstream/paddle_samples/PaddleX/net/shape_patches_other") / "model.py").unlink()
    (tmp_path / "upstream/README.md").write_text("No sample")
    commit(tmp_path / "upstream")
    return tmp_path / "upstream"


@pytest.mark.worker
def test_a_fetched_corpus_needs_no_variable(upstream):
    printed = graphnet("samples", "fetch", "--from", upstream.as_uri()).stdout
    assert "Fetched 1 sample" in printed and "lacked the pinned commit" in printed
    assert sorted(os.listdir("home/corpus")) == ["graphnet-corpus.json", "paddle_samples", "samples"]
    assert "timm/net" in graphnet("samples", "list", "--op", "tanh").stdout
    assert "1 untimed" in graphnet("run", "timm/net", "-c", "eager", *QUICK_FLAGS).stdout
    assert [sample.name for sample in list_samples(["paddle_samples", "PaddleX/net"])] == ["PaddleX/net"]
    assert "already" in graphnet("samples", "fetch", "--from", "nowhere").stdout


def test_it_takes_the_pinned_commit_and_not_the_newest(upstream, monkeypatch):
    make_mlp(upstream / "samples/timm/pinned")
    monkeypatch.setattr(fetch, "PINNED_COMMIT", commit(upstream))
    make_mlp(upstream / "samples/timm/later")
    commit(upstream)
    progress = []
    assert fetch_corpus(upstream.as_uri(), progress.append).commit == fetch.PINNED_COMMIT
    assert [sample.name for sample in list_samples(category="timm")] == ["timm/net", "timm/pinned"]
    assert any("100%" in line for line in progress)


@pytest.mark.parametrize(
    ("variables", "settings"),
    [
        ({"GIT_DEFAULT_HASH": "sha256", "GIT_DEFAULT_REF_FORMAT": "reftable"}, ""),
        ({"GIT_NAMESPACE": "mine", "GIT_SHALLOW_FILE": "/nowhere/shallow", "GIT_NO_LAZY_FETCH": "1"}, ""),
        ({"GIT_TEMPLATE_DIR": "{here}/template"}, ""),
        ({}, "[init]\ndefaultObjectFormat = sha256\ntemplateDir = {here}/template"),
        ({}, "[core]\nattributesFile = {here}/attributes\nautocrlf = true\n[filter 'loud']\nsmudge = tr a-z A-Z"),
        ({}, "[core]\nsparseCheckoutCone = true\n[index]\nsparse = true"),
        ({}, "[protocol]\nversion = 0"),
    ],
)
def test_the_users_git_set_up_changes_nothing_but_the_way_to_the_server(upstream, monkeypatch, variables, settings):
    make_mlp(upstream / "samples/timm/pinned")
    monkeypatch.setattr(fetch, "PINNED_COMMIT", commit(upstream))
    pinned = texts(upstream / "samples")
    make_mlp(upstream / "samples/timm/later")
    commit(upstream)
    Path("template").mkdir()
    Path("template/config").write_text("[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n")
    Path("attributes").write_text("* text eol=crlf filter=loud\n")
    way = f"[url '{upstream.as_uri()}']\ninsteadOf = file:///nowhere\n[uploadpack]\nallowFilter = true\n"
    Path("gitconfig").write_text((way + settings.format(here=Path.cwd())).replace("'", '"'))
    for name, value in {**variables, "GIT_CONFIG_GLOBAL": "{here}/gitconfig"}.items():
        monkeypatch.setenv(name, value.format(here=Path.cwd()))
    fetched = fetch_corpus("file:///nowhere")
    assert (fetched.commit, texts(fetched.folder)) == (fetch.PINNED_COMMIT, pinned)
    assert sorted(os.listdir("home/corpus")) == ["graphnet-corpus.json", "paddle_samples", "samples"]


@pytest.mark.process
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_fetch_leaves_no_corpus_and_can_be_repeated(upstream, monkeypatch, ending):
    Path("bin").mkdir()
    Path("bin/git").write_text(STALLING_GIT.format(marker=Path("stalled").absolute(), git=shutil.which("git")))
    Path("bin/git").chmod(0o755)
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(Path("bin").absolute()), prepend=os.pathsep)
        fetching = start("samples", "fetch", "--from", upstream)
    until(Path("stalled").exists)
    assert "Another fetch" in graphnet("samples", "fetch", "--from", upstream, code=2).stderr
    (git,) = psutil.Process(fetching.pid).children()
    fetching.send_signal(ending)
    git.send_signal(ending)
    assert "Traceback" not in fetching.communicate()[1]
    assert list_samples(category="timm") == []
    assert "Fetched 1 sample" in graphnet("samples", "fetch", "--from", upstream).stdout
    assert not Path("home/corpus-unfinished").exists()


@pytest.mark.parametrize("folder", ["corpus", "corpus-unfinished"])
def test_a_folder_of_the_users_is_left_alone(upstream, folder):
    notes = Path("home", folder, "clone", "notes.txt")
    notes.parent.mkdir(parents=True)
    notes.write_text("mine")
    assert "GraphNet did not write it" in graphnet("samples", "fetch", "--from", upstream, code=2).stderr
    assert notes.read_text() == "mine"


def test_a_source_that_is_not_the_corpus_is_named():
    assert "Cannot fetch the corpus from nowhere" in graphnet("samples", "fetch", "--from", "nowhere", code=2).stderr
    make_mlp("other/models/net")
    commit("other")
    assert "has no folder `samples`" in graphnet("samples", "fetch", "--from", "other", code=2).stderr
