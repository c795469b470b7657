"""Named selections of the corpus. `scripts/make_suites.py` writes the lists beside this file."""

from __future__ import annotations

from pathlib import Path

from graphnet_core.common.errors import UsageError
from graphnet_core.samples.corpus import corpus_advice, corpus_folder

SUITES = ("smoke", "standard")


def list_file(suite: str) -> Path:
    return Path(__file__).with_name(f"{suite}.txt")


def suite_folders(suite: str) -> list[Path]:
    if suite not in SUITES:
        raise UsageError(f"Unknown suite '{suite}'. Use {' or '.join(SUITES)}.")
    corpus = corpus_folder()
    if corpus is None or not corpus.is_dir():
        raise UsageError(f"The suite '{suite}' is a part of the corpus. {corpus_advice()}")
    names = [line for line in list_file(suite).read_text().splitlines() if not line.startswith("#")]
    missing = [name for name in names if not (corpus / name).is_dir()]
    if missing:
        raise UsageError(
            f"The corpus at {corpus} lacks {len(missing)} of the {len(names)} samples of the suite '{suite}', such as "
            f"{missing[0]}. The suites need the pinned commit, which `graphnet samples fetch` gets from upstream. "
            "It replaces no corpus, so first delete one that came from elsewhere, or unset GRAPHNET_CORPUS."
        )
    return [corpus / name for name in names]
