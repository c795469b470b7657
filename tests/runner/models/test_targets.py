from pathlib import Path

from graphnet_core.runner.models.targets import find_targets


def test_files_of_one_name_are_told_apart_by_their_folders_in_any_order():
    for folder in "ab":
        Path(folder).mkdir()
        Path(folder, "net.py").touch()
    for texts in (["a/net.py:make", "b/net.py:make"], ["b/net.py:make", "a/net.py:make"]):
        assert [model.name for model in find_targets(texts, None, None, {}).models] == texts
