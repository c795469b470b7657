"""The flags that say how a graph is measured, which `run`, `minimize` and `explain` share."""

from dataclasses import dataclass
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Any, Callable, Dict

from graphnet_core.common.settings import Settings

from . import flags


@dataclass(frozen=True)
class Measuring:
    settings: Settings
    options: Dict[str, str]
    arguments: Dict[str, Any]
    """The Python functions of all three commands take these keyword arguments."""


def _measuring(
    size: flags.Sizes = None,
    dtype: flags.Dtypes = None,
    backward: flags.Backward = False,
    dynamic: flags.Dynamic = False,
    inputs: flags.Inputs = None,
    device: flags.Device = Settings.device,
    threads: flags.Threads = None,
    seed: flags.Seed = Settings.seed,
    timeout: flags.Timeout = Settings.timeout,
    weights: flags.Weights = Settings.weights,
    option: flags.Options = None,
    passes: flags.Passes = None,
    delete_passes: flags.DeletePasses = None,
    python: flags.Python = None,
    prefix: flags.Prefix = None,
) -> Measuring:
    settings = Settings(
        device,
        threads=threads,
        seed=seed,
        timeout=timeout,
        weights=weights,
        passes=passes or (),
        delete_passes=delete_passes or (),
    )
    variants = {"sizes": flags.parse_sizes(size), "dtypes": flags.parse_dtypes(dtype)}
    arguments = {"backward": backward, "dynamic": dynamic, "inputs": inputs or None, "python": python, "prefix": prefix}
    return Measuring(settings, flags.parse_options(option), {**variants, **arguments})


def with_measuring_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Show typer the shared flags in place of the command's first parameter, which gets them as a `Measuring`."""
    _, *own = signature(command).parameters.values()
    shared = signature(_measuring).parameters

    @wraps(command)
    def with_flags(**given: Any) -> None:
        command(_measuring(**{name: given.pop(name) for name in shared}), **given)

    parameters = [parameter.replace(kind=Parameter.KEYWORD_ONLY) for parameter in (*own, *shared.values())]
    with_flags.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    with_flags.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return with_flags
