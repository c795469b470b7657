"""What a run is to do, written down so that `--resume` can tell whether it is still the same run."""

from __future__ import annotations

import hashlib
import json
import re
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path
from typing import Any, Iterator, Mapping, Sequence

from graphnet_core.common.privacy import Mask, shown_path
from graphnet_core.common.settings import Settings
from graphnet_core.common.variants import only_sizes, variant_label
from graphnet_core.common.vocabulary import Variant
from graphnet_core.protocol.tasks import BackendInfo
from graphnet_core.results.record import SCHEMA
from graphnet_core.samples.corpus import corpus_folder
from graphnet_core.samples.find import SampleRef, bundled_folder, locate
from graphnet_core.samples.sample import FILES, fingerprint
from graphnet_core.samples.symbols import SYMBOLS

from .job import Job

_DIGEST = "pbkdf2:"


@dataclass(frozen=True)
class PlannedBackend:
    """A set-up that works here, as its probe found it."""

    backend: str
    env: Mapping[str, str]
    threads: int
    info: BackendInfo


@dataclass(frozen=True)
class PlannedSample:
    name: str
    fingerprint: str
    folders: Sequence[Path]
    """One for each variant. Only a model's differ."""
    target: Sequence[str]
    """The PATH and the flags that name it in a command."""
    captures: Sequence[str | None] | None = None
    """A model has a digest for each variant, or None where it could not be captured."""
    kept: Sequence[Path] | None = None
    """These are the copies of `folders` that `--keep-model` made."""

    @classmethod
    def of(cls, sample: SampleRef, variants: Sequence[Variant | None]) -> PlannedSample:
        files = (*FILES, SYMBOLS) if any(map(only_sizes, variants)) else FILES
        return cls(
            sample.name, fingerprint(sample.path, files), [sample.path for _ in variants], [target_of(sample.path)]
        )

    def target_at(self, position: int) -> Sequence[str]:
        """Return the words that name it for one variant. A module from Python is named by its kept copy, if any."""
        return self.target or ([target_of(self.kept[position])] if self.kept else [])


def target_of(folder: Path) -> str:
    """Return the PATH that names a sample without naming this machine's folders."""
    for base in filter(None, (corpus_folder(), bundled_folder())):
        if base in folder.parents:
            name = folder.relative_to(base).as_posix()
            if locate(name, None) == folder:
                return name
    path = shown_path(folder)
    return f"./{path}" if path.startswith("-") else path


def list_jobs(
    samples: Sequence[PlannedSample], variants: Sequence[Variant | None], compilers: Sequence[str]
) -> list[Job]:
    return [
        Job(SampleRef(sample.name, folder), compiler, variant, sample.target_at(position))
        for sample in samples
        for position, (folder, variant) in enumerate(zip(sample.folders, variants))
        for compiler in compilers
    ]


def make_plan(
    samples: Sequence[PlannedSample],
    variants: Sequence[Variant | None],
    settings: Settings,
    backends: Mapping[str, PlannedBackend],
) -> dict[str, Any]:
    """The content of `run.json`."""
    # The probes say what came of the device, the threads and the passes.
    # The limits change no figure, and raising them is the point of retrying a failure. Nor does keeping files.
    ignored = ["device", "threads", "timeout", "memory_limit", "passes", "delete_passes", "keep_code", "keep_model"]
    ignored.append("no_timing")  # A resumed run times what has no time yet.
    ignored += ["max_error"] if settings.max_error == Settings.max_error else []
    return {
        "schema": SCHEMA,
        "settings": {key: value for key, value in settings.flags().items() if key not in ignored},
        "compilers": {name: _describe(backend) for name, backend in backends.items()},
        "samples": {sample.name: sample.fingerprint for sample in samples},
        "variants": list(variants),
        "captures": {sample.name: sample.captures for sample in samples if sample.captures},
    }


def run_facts(label: str | None, jobs: int) -> dict[str, Any]:
    """What `run.json` has beside the plan. A resumed run keeps those of its start."""
    return {
        "started": datetime.now(timezone.utc).isoformat(timespec="seconds"),
        "label": label and Mask().text(label),
        "jobs": jobs,
    }


def _describe(backend: PlannedBackend) -> dict[str, Any]:
    info = backend.info
    return {
        "backend": backend.backend,
        "env": _concealed(backend.env),
        "threads": backend.threads,
        "options": info.options,
        "device": info.device,
        "compiled_device": info.compiled_device,
        "precision": info.precision,
        "passes": info.passes,
        "versions": info.versions,
        "hardware": {key: info.hardware[key] for key in ("cpu", "gpu")},
    }


def _concealed(env: Mapping[str, str]) -> dict[str, str]:
    """A variable may hold a secret, so a plan keeps only what shows that it changed. The digest is slow to guess."""
    return {
        name: _DIGEST + hashlib.pbkdf2_hmac("sha256", str(value).encode(), name.encode(), 200_000, 16).hex()
        for name, value in env.items()
    }


def plan_changes(stored: Mapping[str, Any], plan: Mapping[str, Any]) -> list[str]:
    """What keeps the `stored` plan from being resumed as `plan`."""
    old, new = json.loads(json.dumps([stored, plan]))
    label = new.get("label")
    if label is not None and label != old.get("label"):
        return [f"its label was {old.get('label')!r}, and is now {label!r}"]
    old, new = ({key: one[key] for key in one if key not in ("started", "label", "jobs")} for one in (old, new))
    for setup in old["compilers"].values():
        if isinstance(setup, dict) and isinstance(setup.get("env"), dict):
            # The first release stored the values themselves.
            plain = {name: value for name, value in setup["env"].items() if not str(value).startswith(_DIGEST)}
            setup["env"].update(_concealed(plain))
            setup["options"] = Mask(named=setup.get("options")).data(setup.get("options"), as_code=True)
    were, are = (one.pop("variants") for one in (old, new))
    if were != are:  # a model's digest covers all its sizes, and would seem to say that it was edited
        return [f"its variants were {_named(were)}, and are now {_named(are)}"]
    before, now = (one.pop("captures", {}) for one in (old, new))
    for name in now.keys() & before.keys() & old["samples"].keys():
        # What could not be captured has no figures, so a mended model or a higher limit may capture it now.
        if all(None in pair or pair[0] == pair[1] for pair in zip(before[name], now[name])):
            old["samples"][name] = new["samples"][name]
    return list(differences(old, new))


def resumed_plan(stored: Mapping[str, Any], plan: Mapping[str, Any]) -> dict[str, Any]:
    """Return the `stored` plan, with the digests of the models and sizes that only `plan` could capture."""
    captures = {
        name: [old or new for old, new in zip(digests, plan["captures"].get(name, digests))]
        for name, digests in stored.get("captures", {}).items()
    }
    return {**stored, "captures": captures} if captures else dict(stored)


def _named(variants: Sequence[Variant | None]) -> str:
    return ", ".join(variant_label(variant) for variant in variants)


def differences(old: Any, new: Any, where: str = "") -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**old, **new}:
            inner = f"{where} {key}".strip()
            if key in old and key in new:
                yield from differences(old[key], new[key], inner)
            else:
                yield f"{inner} was {'added' if key in new else 'removed'}"
    elif _without_gpu_number(old) != _without_gpu_number(new):
        digests = where.startswith("samples ") or str(new).startswith(_DIGEST)
        yield (f"{where} was edited" if digests else f"{where} was {old}, and is now {new}")


def _without_gpu_number(value: Any) -> Any:
    """A run takes whichever GPU is free. That it is of the same kind shows in the hardware."""
    return re.sub(r"^cuda:\d+", "cuda", value) if isinstance(value, str) else value
