import os
from pathlib import Path

import pytest
from building import make_mlp
from support import measure

from graphnet_core import UsageError, find_samples, list_samples, validate_sample
from graphnet_core.samples.find import SampleRef, _without_homes, bundled_folder


@pytest.fixture
def tree(tmp_path):
    for name in ("timm/größe 1", "timm/a+b", "hf/org/a+b"):
        make_mlp(tmp_path / "graphs" / name)
    return tmp_path / "graphs"


def names(*paths, **options):
    return [sample.name for sample in find_samples(paths, **options)]


def test_a_folder_is_searched_at_any_depth_and_each_sample_counts_once(tree):
    (tree / "timm" / "loop").symlink_to(tree)
    assert names(tree, tree / "timm" / "a+b") == ["hf/org/a+b", "timm/a+b", "timm/größe 1"]


def test_base_names_that_collide_are_told_apart(tree):
    assert names(tree / "timm" / "a+b", tree / "hf" / "org" / "a+b") == ["timm/a+b", "org/a+b"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_as_people_save_it(tree, encoding):
    text = '# chosen\r\n\r\n  timm\\größe 1\\  \r\n./hf/org/a+b/ # deep\r\n"timm/a+b"'
    (tree / "list.txt").write_bytes(text.encode(encoding))
    expected = [tree / "timm/größe 1", tree / "hf/org/a+b", tree / "timm/a+b"]
    assert [sample.path for sample in find_samples(tree / "list.txt")] == expected


@pytest.mark.parametrize(
    "line",
    [
        b"timm/a+b\t# after a tab",
        b"timm/a+b/model.py",
        b"timm\\a+b\\graph_net.json  # a file of it",
        b"'timm/a+b'\t \t#",
        "# größe\ntimm/a+b # für später".encode("cp1252"),
        "timm/a+b # 模型".encode("gbk"),
    ],
)
def test_an_entry_works_as_on_the_command_line(tree, line):
    (tree / "list.txt").write_bytes(line)
    assert find_samples(tree / "list.txt") == find_samples(tree / "timm/a+b")


@pytest.mark.parametrize("line", ["net #2", '"net #2" # the second'])
def test_a_name_may_hold_what_looks_like_a_comment(line):
    make_mlp("net")
    make_mlp("net #2")
    Path("list.txt").write_text(line)
    assert names("list.txt") == ["net #2"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("timm/größe 1".encode("cp1252"), "not text in UTF-8 or UTF-16"),
        (b"list.txt", "is not a sample"),
        (b"x" * 10_001, "over the limit of 10000 characters"),
    ],
    ids=["encoding", "file", "length"],
)
def test_a_bad_entry_gets_its_line_and_cause(tree, line, words):
    (tree / "list.txt").write_bytes(b"timm/a+b\n" + line)
    with pytest.raises(UsageError, match=rf"list\.txt, line 2: .*{words}"):
        find_samples(tree / "list.txt")


def test_no_name_holds_that_of_the_home_folder(monkeypatch):
    monkeypatch.setenv("HOME", os.path.abspath("people/alice"))
    for folder in ("people/alice/net", "people/alice/subgraph_0", "people/alice-old/net", "work/net"):
        make_mlp(folder)
    assert names("~/net", "work/net") == ["~/net", "work/net"]
    assert names("~/subgraph_0") == ["~/subgraph_0"]
    assert names(".") == ["~/net", "~/subgraph_0", "people/alice-old/net", "work/net"]
    assert names("~") == ["net", "~/subgraph_0"]


def test_the_homes_of_other_people_are_hidden_and_still_told_apart():
    named = {
        "bob/net": "/home/bob/net",
        "Users/alice/net": "/Users/alice/net",
        "carol": "/home/carol",
        "home/net": "/data/home/net",
        "nets/net": "/home/bob/nets/net",
    }
    refs = _without_homes([SampleRef(name, Path(path)) for name, path in named.items()])
    assert [ref.name for ref in refs] == ["~/net (2)", "~/net", "~", "home/net", "nets/net"]


def test_a_list_is_relative_to_the_current_folder_a_prefix_or_the_corpus(tree, monkeypatch):
    Path("lists").mkdir()
    Path("lists/here.txt").write_text("graphs/timm/a+b\n")
    Path("lists/there.txt").write_text("\ntimm/a+b\n")
    assert names("lists/here.txt") == names("lists/there.txt", prefix=tree) == ["a+b"]
    with pytest.raises(UsageError, match=r"there\.txt, line 2.*--prefix"):
        names("lists/there.txt")
    monkeypatch.setenv("GRAPHNET_CORPUS", str(tree))
    assert names("lists/there.txt") == ["timm/a+b"]


@pytest.mark.worker
def test_a_sample_saved_on_windows_gives_the_same_record(tmp_path):
    clean, saved = make_mlp(tmp_path / "clean"), make_mlp(tmp_path / "mes modèles")
    for file in saved.iterdir():
        file.write_bytes(file.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    first, second = measure([clean, saved])
    assert (first.status, first.input_digest) == (second.status, second.input_digest)
    assert first.status == "untimed"


def test_listing_filters_by_category_task_and_size():
    assert {s.name for s in list_samples(category="vision", max_size=30_000_000)} == {
        "vision/mobilenet-v2",
        "vision/vit-tiny",
    }
    assert [s.name for s in list_samples(task="nlp", min_size=50_000_000)] == ["text/gpt2-mini-cuda"]


@pytest.mark.worker
def test_the_bundled_samples_are_valid_small_and_right():
    assert sum(path.stat().st_size for path in bundled_folder().rglob("*")) < 2_000_000
    assert [validate_sample(sample.path) for sample in find_samples()] == [[]] * 8
    assert [record.status for record in measure(bundled_folder())] == ["untimed"] * 8


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("model.py", "GraphModule", "Net", "no class GraphModule"),
        ("model.py", "hidden - 1", "hiden - 1", "'hiden', which is never defined"),
        ("model.py", "return ", "y = ", "must end by returning"),
        ("weight_meta.py", '"x"', '"y"', "no class describes the argument x"),
        ("graph_net.json", "}", "", "not valid JSON"),
    ],
)
def test_validation_names_the_file_and_the_cause(mlp, file, old, new, words):
    (mlp / file).write_text((mlp / file).read_text().replace(old, new))
    (problem,) = validate_sample(mlp)
    assert file in problem and words in problem
