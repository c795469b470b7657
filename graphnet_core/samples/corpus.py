"""Where the corpus is, which is upstream's `samples` folder."""

from __future__ import annotations

import os
from pathlib import Path

from graphnet_core.common.files import data_folder

CORPUS = "GRAPHNET_CORPUS"


def fetched_folder() -> Path:
    """It appears only once `graphnet samples fetch` has finished."""
    return data_folder() / "corpus"


def corpus_root() -> Path | None:
    """What the variable names, which is the corpus or the clone that holds it. Without it, what was fetched."""
    if os.environ.get(CORPUS):
        return Path(os.path.abspath(os.path.expanduser(os.environ[CORPUS])))
    return fetched_folder() if os.path.isdir(fetched_folder() / "samples") else None


def corpus_folder() -> Path | None:
    """The one that holds the categories, and from which the samples' names start."""
    root = corpus_root()
    return root / "samples" if root and os.path.isdir(root / "samples") else root


def paddle_folder() -> Path | None:
    """Return upstream's folder of Paddle graphs, if it lies beside the corpus."""
    corpus = corpus_folder()
    return corpus.parent / "paddle_samples" if corpus and os.path.isdir(corpus.parent / "paddle_samples") else None


def corpus_advice() -> str:
    """For a sample that is not found, and may be one of the corpus."""
    corpus = corpus_folder()
    if corpus is None:
        return f"For the corpus of PaddlePaddle/GraphNet, run `graphnet samples fetch`, or set {CORPUS} to a clone."
    if not os.path.isdir(corpus):
        return f"{CORPUS} is {corpus}, which is no folder."
    if not os.access(corpus, os.R_OK | os.X_OK):
        return f"The corpus at {corpus} cannot be read."
    return f"It is not in the corpus at {corpus}."
