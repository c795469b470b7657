"""No command replaces or deletes what GraphNet cannot prove that it wrote."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from building import declare, make_sample, tensor
from support import QUICK, RELEASED, TIMED_FLAGS, contents, graphnet, needs, needs_dynamo, record, store

import graphnet_core
from graphnet_core import Settings, UsageError, make_report, minimize, read_records, run, write_html
from graphnet_core.runner.models.captured import capture_models

SETTINGS = Settings(**QUICK)


def put(*names):
    for name in names:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(f"the user's {name}\n")
    return {name: Path(name).read_bytes() for name in names}


def intact(files):
    return all(Path(name).read_bytes() == content for name, content in files.items())


@pytest.mark.parametrize("name", ["run.json", "results.jsonl", "logs"])
@pytest.mark.parametrize("overwrite", [False, True])
@pytest.mark.usefixtures("made_up_workers")
def test_a_users_file_where_a_run_needs_one_is_refused(mlp, name, overwrite):
    theirs = put(f"out/{name}", "out/artifacts/model.bin")
    with pytest.raises(UsageError, match=f"out/{name}.*ove it away"):
        run(mlp, "eager", SETTINGS, out="out", overwrite=overwrite)
    assert intact(theirs)


@pytest.mark.usefixtures("made_up_workers")
def test_overwriting_replaces_only_what_a_run_wrote(site, mlp):
    theirs = put("out/logs/train.log", "out/artifacts/model.bin", "out/run.json.new")
    first, annotated = run(mlp, ["eager", "faulty"], SETTINGS, out="out").records
    theirs.update(put(f"out/{annotated.log}"))
    other = make_sample("other", "return (x + 1,)", tensor("x", 4))
    run(other, "eager", SETTINGS, out="out", overwrite=True)
    assert intact(theirs) and not Path("out", first.log).exists()
    with pytest.raises(UsageError, match="was changed after GraphNet wrote it"):
        run(mlp, "faulty", SETTINGS, out="out", overwrite=True)
    assert [record.sample for record in read_records("out")] == ["other"]


@pytest.mark.usefixtures("made_up_workers")
def test_a_run_that_was_slow_to_start_does_not_wipe_the_one_that_overtook_it(mlp, monkeypatch):
    def overtaken(*arguments):  # after the probe, and before the folder is made
        monkeypatch.setattr("graphnet_core.runner.run.capture_models", capture_models)
        run(mlp, "eager", replace(SETTINGS, seed=7), out="out")
        return capture_models(*arguments)

    monkeypatch.setattr("graphnet_core.runner.run.capture_models", overtaken)
    with pytest.raises(UsageError, match="already holds results"):
        run(mlp, "eager", SETTINGS, out="out")
    assert [record.seed for record in read_records("out")] == [7]


@pytest.mark.parametrize(("ending", "encoding"), [("\r", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")])
@pytest.mark.usefixtures("made_up_workers")
def test_results_as_an_editor_saves_them_are_read_and_resumed_whole(site, mlp, ending, encoding):
    records = run(mlp, ["eager", "faulty"], SETTINGS, out="out").records
    for file in (Path("out/results.jsonl"), Path("out/run.json")):
        file.write_bytes(file.read_text().replace("\n", ending).encode(encoding))
    assert read_records("out") == records
    assert run(mlp, ["eager", "faulty"], SETTINGS, out="out", resume=True).records == read_records("out") == records


@pytest.mark.usefixtures("made_up_workers")
def test_resuming_follows_a_link_and_refuses_a_doubled_record(mlp):
    run(mlp, "eager", SETTINGS, out="out")
    file = Path("out/results.jsonl")
    kept = file.rename(Path("kept.jsonl").absolute())
    file.symlink_to(kept)
    run(mlp, "eager", SETTINGS, out="out", resume=True)
    assert file.is_symlink()
    kept.write_text(kept.read_text() * 2)
    with pytest.raises(UsageError, match="appears twice"):
        run(mlp, "eager", SETTINGS, out="out", resume=True)


@pytest.mark.usefixtures("made_up_workers")
def test_a_last_record_that_an_edit_broke_is_not_taken_for_cut_off(mlp):
    run(mlp, "eager", SETTINGS, out="out")
    file = Path("out/results.jsonl")
    file.write_text(file.read_text().strip().replace('"wrong"', "wrong"))
    before = file.read_bytes()
    with pytest.raises(UsageError, match="line 1: not a GraphNet record"):
        run(mlp, "eager", SETTINGS, out="out", resume=True)
    assert file.read_bytes() == before


@pytest.mark.worker
def test_a_set_ups_secrets_are_stored_nowhere_and_a_change_is_still_noticed(site):
    declare(site, "planted", {"planted": "planted_backend"})
    settings = "[setups.mine]\ncompiler = 'planted'\nenv = {{ API_TOKEN = '{}' }}\n"
    Path("graphnet.toml").write_text(settings.format("s3cret"))
    sample = make_sample("s", "return (torch.atan(x),)", tensor("x", 8))
    run(sample, "mine", SETTINGS, out="out")
    minimize(sample, "mine", "out/bug", SETTINGS)
    assert not any(b"s3cret" in content for content in contents("out").values())
    assert "API_TOKEN" in Path("out/bug/repro.py").read_text()
    Path("graphnet.toml").write_text(settings.format("other"))
    with pytest.raises(UsageError, match=r"API_TOKEN was edited\."):
        run(sample, "mine", SETTINGS, out="out", resume=True)


@needs_dynamo
@pytest.mark.worker
class TestExtract:
    def extract(self, **flags):
        import torch

        return graphnet_core.extract(torch.nn.Linear(4, 4), torch.ones(2, 4), "net", **flags)

    def test_files_beside_the_sample_stay(self):
        self.extract()
        theirs = put("net/subgraph_0_backup/model.py", "net/subgraph_1_notes.txt", "net/subgraph_2/model.py")
        self.extract(overwrite=True)
        assert intact(theirs)

    @pytest.mark.parametrize("keep", ["none", "inputs"])
    def test_the_users_values_are_neither_replaced_nor_passed_on_to_a_new_sample(self, keep):
        self.extract()
        theirs = put("net/values.pt")
        with pytest.raises(UsageError, match=r"net/values\.pt .* will not be replaced"):
            self.extract(overwrite=True, keep=keep)
        assert intact(theirs)

    @pytest.mark.parametrize("ledger", [True, False])
    @pytest.mark.parametrize("name", ["model.py", "weight_meta.py"])
    def test_an_edited_sample_is_not_replaced(self, name, ledger):
        self.extract()
        if not ledger:
            Path("net/.graphnet-files").unlink()
        Path("net", name).write_text(Path("net", name).read_text() + "# tuned by me\n")
        before = contents("net")
        with pytest.raises(UsageError, match=f"net/{name} .* will not be replaced"):
            self.extract(overwrite=True)
        assert contents("net") == before

    def test_an_edited_subgraph_keeps_its_other_files(self):
        for name in ("subgraph_0", "subgraph_1"):
            shutil.copytree(RELEASED / "net", f"net/{name}")
        put("net/subgraph_1/model.py")
        before = contents("net")
        with pytest.raises(UsageError, match=r"subgraph_1/model\.py"):
            self.extract(overwrite=True)
        assert contents("net") == before

    def test_a_sample_of_the_release_is_ours(self):
        shutil.copytree(RELEASED / "net", "net")
        self.extract(overwrite=True)
        assert "norm" not in Path("net/model.py").read_text()


@pytest.mark.worker
def test_minimize_refuses_a_users_script_and_replaces_the_releases(site):
    declare(site, "planted", {"planted": "planted_backend"})
    sample, theirs = make_sample("s", "return (torch.atan(x),)", tensor("x", 8)), put("mine/repro.py", "mine/model.py")
    for flags in ((), ("--overwrite",)):
        said = graphnet("minimize", sample, "-c", "planted", "--out", "mine", *flags, code=2).stderr
        assert "not free" in said and "--overwrite" not in said
    assert intact(theirs)
    shutil.copytree(RELEASED / "minimized", "my bug")
    printed = graphnet("minimize", sample, "-c", "planted", *TIMED_FLAGS, "--out", "my bug", "--overwrite").stdout
    assert "atan" in Path("my bug/repro.py").read_text() and "python 'my bug/repro.py'" in printed


@needs("jinja2")
def test_a_page_and_plots_replace_only_their_own_kind(monkeypatch):
    monkeypatch.setattr("graphnet_core.features.report.pages.files._plots", lambda *_: {"S": b"an image"})
    report = make_report(store("r", record("x/1")))
    Path("run.json").write_text(json.dumps({"schema": 1}))
    theirs = {**put("index.html", "figures/S.png"), "run.json": Path("run.json").read_bytes()}
    for name in ("index.html", "run.json"):
        with pytest.raises(UsageError, match="not GraphNet's own"):
            write_html(report, name)
    with pytest.raises(UsageError, match=r"S\.png is not GraphNet's own"):
        graphnet_core.write_plots(report, "figures")
    for _ in range(2):
        write_html(report, "page.html")
        graphnet_core.write_plots(report, "plots")
    Path("page.html").write_text(Path("page.html").read_text().replace("<h1>", "<h1>My notes on the "))
    with pytest.raises(UsageError, match="will not be replaced"):
        write_html(report, "page.html")
    assert intact(theirs)


def test_removing_an_environment_sweeps_no_folder_of_the_users():
    theirs = put("home/environments/0123456789abcdef/notes.txt")
    put("home/environments/fedcba9876543210/graphnet-unfinished")
    graphnet("backends", "remove", "nothing", code=2)
    assert intact(theirs) and not Path("home/environments/fedcba9876543210").exists()
