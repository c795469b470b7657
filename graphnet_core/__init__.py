"""GraphNet's public API. Names load on first use, so that importing it never imports torch."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from .capture.extract import extract as extract
    from .dynamo import DynamoModel as DynamoModel
    from .errors import BackendUnavailable as BackendUnavailable
    from .errors import GraphNetError as GraphNetError
    from .errors import NotCompiled as NotCompiled
    from .errors import SampleError as SampleError
    from .errors import UnknownCompiler as UnknownCompiler
    from .errors import UsageError as UsageError
    from .exported_model import ExportedModel as ExportedModel
    from .exporting import dynamic_shapes as dynamic_shapes
    from .model import Model as Model
    from .plugin.build import Build as Build
    from .plugin.coverage import Coverage as Coverage
    from .plugin.hookspecs import hookimpl as hookimpl
    from .plugin.options import Option as Option
    from .plugin.passes import list_passes as list_passes
    from .plugin.passes import load_pass as load_pass
    from .programs import count_operators as count_operators
    from .programs import dtypes_in as dtypes_in
    from .report.nightly.compare import compare as compare
    from .report.nightly.history import make_history as make_history
    from .report.pages.files import write_html as write_html
    from .report.pages.files import write_plots as write_plots
    from .report.summary import make_report as make_report
    from .results.answers import Answer as Answer
    from .results.explanation import Explanation as Explanation
    from .results.reading import read_records as read_records
    from .results.record import Record as Record
    from .runner.check_backend import check_backend as check_backend
    from .runner.environments.install import install_backend as install_backend
    from .runner.environments.install import remove_backend as remove_backend
    from .runner.environments.listing import list_backends as list_backends
    from .runner.explain.command import explain as explain
    from .runner.minimize.search import Minimized as Minimized
    from .runner.minimize.search import minimize as minimize
    from .runner.run import Observer as Observer
    from .runner.run import RunResult as RunResult
    from .runner.run import run as run
    from .samples.catalog import list_samples as list_samples
    from .samples.fetch import fetch_corpus as fetch_corpus
    from .samples.find import find_samples as find_samples
    from .samples.validate import validate_sample as validate_sample
    from .settings import Settings as Settings
    from .size_ranges import Dynamic as Dynamic
    from .size_ranges import SizeRange as SizeRange
    from .writes import returning_writes as returning_writes
    from .writes import write_back as write_back

_EXPORTS = {
    "capture.extract": ["extract"],
    "dynamo": ["DynamoModel"],
    "errors": ["BackendUnavailable", "GraphNetError", "NotCompiled", "SampleError", "UnknownCompiler", "UsageError"],
    "exported_model": ["ExportedModel"],
    "exporting": ["dynamic_shapes"],
    "model": ["Model"],
    "plugin.build": ["Build"],
    "plugin.coverage": ["Coverage"],
    "plugin.hookspecs": ["hookimpl"],
    "plugin.options": ["Option"],
    "plugin.passes": ["list_passes", "load_pass"],
    "programs": ["count_operators", "dtypes_in"],
    "settings": ["Settings"],
    "report.nightly.compare": ["compare"],
    "report.pages.files": ["write_html", "write_plots"],
    "report.nightly.history": ["make_history"],
    "report.summary": ["make_report"],
    "results.answers": ["Answer"],
    "results.explanation": ["Explanation"],
    "results.record": ["Record"],
    "results.reading": ["read_records"],
    "runner.environments.listing": ["list_backends"],
    "runner.environments.install": ["install_backend", "remove_backend"],
    "runner.explain.command": ["explain"],
    "runner.minimize.search": ["Minimized", "minimize"],
    "runner.check_backend": ["check_backend"],
    "runner.run": ["Observer", "RunResult", "run"],
    "samples.catalog": ["list_samples"],
    "samples.fetch": ["fetch_corpus"],
    "samples.find": ["find_samples"],
    "samples.validate": ["validate_sample"],
    "size_ranges": ["Dynamic", "SizeRange"],
    "writes": ["returning_writes", "write_back"],
}
_HOMES = {name: module for module, names in _EXPORTS.items() for name in names}
__all__ = sorted(_HOMES)

if not TYPE_CHECKING:  # hidden from type checkers, so that they still catch a misspelt name

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
