"""Getting the corpus with git. It is put together in a draft folder, and appears whole or not at all."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

from graphnet_core.common.errors import MachineError, UsageError
from graphnet_core.common.files import holding_lock, require_unix
from graphnet_core.samples.corpus import fetched_folder

UPSTREAM = "https://github.com/PaddlePaddle/GraphNet.git"
PINNED_COMMIT = "1dcbd6690d80e6343bbd9fd3ea01aed97f5ca616"
_MARKER = "graphnet-corpus.json"
"""This file proves that a folder is GraphNet's own. A draft has it from the start, and the commit is added last."""
_NO_SUCH_COMMIT = re.compile(r"not our ref|unadvertised object|couldn't find remote ref|no such remote ref")

_REPOSITORY_VARIABLES = (
    "GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_INDEX_VERSION", "GIT_OBJECT_DIRECTORY",
    "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_QUARANTINE_PATH", "GIT_SHALLOW_FILE", "GIT_GRAFT_FILE", "GIT_NAMESPACE",
    "GIT_CONFIG", "GIT_ATTR_SOURCE", "GIT_NO_LAZY_FETCH",
)  # fmt: skip
"""These describe the user's repository, as in a hook, so git runs without them. Others stay, for proxies and logins."""
_OWN_VARIABLES = {"GIT_DEFAULT_HASH": "sha1", "GIT_DEFAULT_REF_FORMAT": "files", "LC_ALL": "C"}
"""Git obeys these before its `init.default*` settings. Upstream's commits are named by SHA-1."""
_OWN_SETTINGS = (
    f"core.hooksPath={os.devnull}",
    "core.fsmonitor=",
    "core.sparseCheckout=true",
    "core.sparseCheckoutCone=false",
    "index.sparse=false",
    "protocol.version=2",  # Older protocols give only the commits at the tips of branches.
    "submodule.recurse=false",
    "gc.auto=0",
    "maintenance.auto=false",
)
_INFO_FILES = {
    "sparse-checkout": "/samples/\n/paddle_samples/\n",
    "attributes": "* -text -filter -ident -working-tree-encoding\n",
}
"""These files go in `.git/info`, and make git write only the samples, byte for byte as they were committed."""

OnProgress = Callable[[str], None]


@dataclass(frozen=True)
class FetchedCorpus:
    folder: Path
    commit: str
    is_new: bool
    """False if the corpus was there already."""


class _GitFailed(Exception):
    pass


def fetch_corpus(url: str | None = None, on_progress: OnProgress = lambda line: None) -> FetchedCorpus:
    """Fetch upstream's samples at the pinned commit, or the newest from a `url` that lacks that commit."""
    require_unix()
    if not shutil.which("git"):
        raise MachineError("Fetching the corpus needs git, which is not on the PATH. Install it.")
    target = fetched_folder()
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with holding_lock(target.with_name("corpus.lock"), wait=False) as lock:
            if os.path.lexists(target):
                return FetchedCorpus(target / "samples", _commit_of(target), is_new=False)
            draft = _empty_draft(target.with_name("corpus-unfinished"))
            commit = _Download(draft / "clone", url, lock, on_progress).run()
            (draft / "clone" / _MARKER).write_text(json.dumps({"commit": commit}))
            (draft / "clone").rename(target)
            shutil.rmtree(draft)
    except BlockingIOError:
        raise UsageError(f"Another fetch is writing in {target.parent}. Wait for it to end.") from None
    except OSError as error:
        raise MachineError(f"Cannot write in {target.parent}: {error.strerror}. Set GRAPHNET_HOME elsewhere.") from None
    return FetchedCorpus(target / "samples", commit, is_new=True)


def _commit_of(target: Path) -> str:
    try:
        commit = str(json.loads((target / _MARKER).read_bytes())["commit"])
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        raise UsageError(f"{target} is in the way, and GraphNet did not write it. Move it elsewhere.") from None
    if not (target / "samples").is_dir():
        raise UsageError(f"{target} has lost its samples. Delete it, and fetch again.")
    return commit


def _empty_draft(draft: Path) -> Path:
    """Make the draft folder, and delete what an earlier try left in it, because git cannot resume a download."""
    draft.mkdir(exist_ok=True)
    if any(draft.iterdir()) and not (draft / _MARKER).exists():
        raise UsageError(f"{draft} is in the way, and GraphNet did not write it. Move it elsewhere.")
    (draft / _MARKER).touch()
    if (draft / "clone").exists():
        shutil.rmtree(draft / "clone")
    return draft


class _Download:
    def __init__(self, folder: Path, url: str | None, lock: int, on_progress: OnProgress) -> None:
        """Prepare a download. Git inherits `lock`, so a git that outlives a killed command still holds it."""
        self._folder, self._lock, self._on_progress = folder, lock, on_progress
        self._url = url or UPSTREAM
        if os.path.exists(self._url):  # Git will run in another folder.
            self._url = os.path.abspath(self._url)

    def run(self) -> str:
        """Download the corpus, leave only its samples in the folder, and return the commit."""
        self._folder.mkdir()
        repository = self._folder / ".git"
        try:
            self._git("init", "--quiet", "--template=")
            (repository / "info").mkdir()
            for name, text in _INFO_FILES.items():
                (repository / "info" / name).write_text(text)
            self._git("remote", "add", "--", "origin", self._url)
            self._fetch()
            commit = (repository / "FETCH_HEAD").read_bytes().partition(b"\t")[0].decode()
            self._git("checkout", "--progress", "--quiet", commit)
        except _GitFailed as failure:
            shown = re.sub(r"//[^/@]+@", "//", self._url)  # This leaves out any password.
            raise UsageError(f"Cannot fetch the corpus from {shown}. git says: {failure}") from None
        if not (self._folder / "samples").is_dir():
            raise UsageError(f"Commit {commit[:7]} of that repository has no folder `samples`.")
        shutil.rmtree(repository)
        return commit

    def _fetch(self) -> None:
        """Fetch only the names of files. The checkout then gets the contents of those that it needs."""
        command = ("fetch", "--progress", "--no-tags", "--depth=1", "--filter=blob:none", "origin")
        try:
            self._git(*command, PINNED_COMMIT)
        except _GitFailed as failure:
            if self._url == UPSTREAM or not _NO_SUCH_COMMIT.search(str(failure)):
                raise
            self._git(*command, "HEAD")

    def _git(self, *arguments: str) -> None:
        """Run git. The user's settings decide how it reaches the server, and never what it writes."""
        variables = {name: value for name, value in os.environ.items() if name not in _REPOSITORY_VARIABLES}
        settings = [word for setting in _OWN_SETTINGS for word in ("-c", setting)]
        lines = [""]
        with subprocess.Popen(
            ["git", *settings, *arguments],
            cwd=self._folder,
            env={**variables, **_OWN_VARIABLES},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            pass_fds=[self._lock],
            errors="replace",
        ) as git:
            assert git.stdout
            for line in map(str.strip, git.stdout):
                lines.append(line)
                if "%" in line:
                    self._on_progress(line)
        if git.returncode:
            errors = [line.partition(": ")[2] for line in lines if line.startswith(("fatal: ", "error: "))]
            raise _GitFailed(errors[0] if errors else lines[-1])
