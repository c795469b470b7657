"""GraphNet's public API. Names load on first use, so that importing it never imports torch."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from .capture.anonymous import stand_in as stand_in
    from .capture.extract import extract as extract
    from .common.errors import BackendUnavailable as BackendUnavailable
    from .common.errors import GraphNetError as GraphNetError
    from .common.errors import NotCompiled as NotCompiled
    from .common.errors import SampleError as SampleError
    from .common.errors import UnknownCompiler as UnknownCompiler
    from .common.errors import UsageError as UsageError
    from .common.errors import WorkerError as WorkerError
    from .common.ownership import write_owned as write_owned
    from .common.settings import Settings as Settings
    from .features.corpus.catalog import list_samples as list_samples
    from .features.corpus.fetch import fetch_corpus as fetch_corpus
    from .features.debug.bisect.search import Bisected as Bisected
    from .features.debug.bisect.search import bisect as bisect
    from .features.debug.explain.explanation import Explanation as Explanation
    from .features.debug.explain.search import explain as explain
    from .features.debug.graphs import GraphCode as GraphCode
    from .features.debug.graphs import write_graphs as write_graphs
    from .features.debug.minimize.search import Minimized as Minimized
    from .features.debug.minimize.search import minimize as minimize
    from .features.export.exporting import Exported as Exported
    from .features.export.exporting import ExportFailed as ExportFailed
    from .features.export.exporting import export as export
    from .features.report.nightly.compare import compare as compare
    from .features.report.nightly.history import make_history as make_history
    from .features.report.pages.files import write_html as write_html
    from .features.report.pages.files import write_plots as write_plots
    from .features.report.ranking.summary import make_report as make_report
    from .plugin.discovery import list_passes as list_passes
    from .plugin.discovery import load_pass as load_pass
    from .plugin.helpers.bound_model import BoundModel as BoundModel
    from .plugin.helpers.dynamo import DynamoModel as DynamoModel
    from .plugin.helpers.exported_model import ExportedModel as ExportedModel
    from .plugin.helpers.exporting import dynamic_shapes as dynamic_shapes
    from .plugin.helpers.flat_module import FlatModule as FlatModule
    from .plugin.helpers.programs import count_operators as count_operators
    from .plugin.helpers.programs import dtypes_in as dtypes_in
    from .plugin.helpers.sources import module_source as module_source
    from .plugin.helpers.spelling import spell_tensor as spell_tensor
    from .plugin.helpers.writes import returning_writes as returning_writes
    from .plugin.helpers.writes import write_back as write_back
    from .plugin.hookspecs import hookimpl as hookimpl
    from .plugin.types import Build as Build
    from .plugin.types import Coverage as Coverage
    from .plugin.types import Dynamic as Dynamic
    from .plugin.types import Export as Export
    from .plugin.types import Model as Model
    from .plugin.types import Option as Option
    from .plugin.types import SizeRange as SizeRange
    from .plugin.types import Worker as Worker
    from .results.answers import Answer as Answer
    from .results.reading import read_records as read_records
    from .results.record import Record as Record
    from .runner.check_backend import check_backend as check_backend
    from .runner.environments.install import install_backend as install_backend
    from .runner.environments.install import remove_backend as remove_backend
    from .runner.environments.listing import list_backends as list_backends
    from .runner.progress import Observer as Observer
    from .runner.run import RunResult as RunResult
    from .runner.run import run as run
    from .runner.sessions import Session as Session
    from .runner.sessions import open_session as open_session
    from .samples.find import find_samples as find_samples
    from .samples.frameworks import Translation as Translation
    from .samples.frameworks import Untranslatable as Untranslatable
    from .samples.meta import TensorMeta as TensorMeta
    from .samples.validate import validate_sample as validate_sample

_EXPORTS = {
    "capture.anonymous": ["stand_in"],
    "capture.extract": ["extract"],
    "common.errors": [
        "BackendUnavailable",
        "GraphNetError",
        "NotCompiled",
        "SampleError",
        "UnknownCompiler",
        "UsageError",
        "WorkerError",
    ],
    "common.ownership": ["write_owned"],
    "common.settings": ["Settings"],
    "features.corpus.catalog": ["list_samples"],
    "features.corpus.fetch": ["fetch_corpus"],
    "features.debug.bisect.search": ["Bisected", "bisect"],
    "features.debug.explain.explanation": ["Explanation"],
    "features.debug.explain.search": ["explain"],
    "features.debug.graphs": ["GraphCode", "write_graphs"],
    "features.debug.minimize.search": ["Minimized", "minimize"],
    "features.export.exporting": ["Exported", "ExportFailed", "export"],
    "features.report.nightly.compare": ["compare"],
    "features.report.nightly.history": ["make_history"],
    "features.report.pages.files": ["write_html", "write_plots"],
    "features.report.ranking.summary": ["make_report"],
    "plugin.discovery": ["list_passes", "load_pass"],
    "plugin.helpers.bound_model": ["BoundModel"],
    "plugin.helpers.dynamo": ["DynamoModel"],
    "plugin.helpers.exported_model": ["ExportedModel"],
    "plugin.helpers.exporting": ["dynamic_shapes"],
    "plugin.helpers.flat_module": ["FlatModule"],
    "plugin.helpers.programs": ["count_operators", "dtypes_in"],
    "plugin.helpers.sources": ["module_source"],
    "plugin.helpers.spelling": ["spell_tensor"],
    "plugin.helpers.writes": ["returning_writes", "write_back"],
    "plugin.hookspecs": ["hookimpl"],
    "plugin.types": ["Build", "Coverage", "Dynamic", "Export", "Model", "Option", "SizeRange", "Worker"],
    "results.answers": ["Answer"],
    "results.reading": ["read_records"],
    "results.record": ["Record"],
    "runner.check_backend": ["check_backend"],
    "runner.environments.install": ["install_backend", "remove_backend"],
    "runner.environments.listing": ["list_backends"],
    "runner.progress": ["Observer"],
    "runner.run": ["RunResult", "run"],
    "runner.sessions": ["Session", "open_session"],
    "samples.find": ["find_samples"],
    "samples.frameworks": ["Translation", "Untranslatable"],
    "samples.meta": ["TensorMeta"],
    "samples.validate": ["validate_sample"],
}
_HOMES = {name: module for module, names in _EXPORTS.items() for name in names}
__all__ = sorted(_HOMES)

if not TYPE_CHECKING:  # hidden from type checkers, so that they still catch a misspelt name

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
