"""The section of a report with the scores of the GraphNet paper."""

from __future__ import annotations

from graphnet_core.features.report.document import Section, Table
from graphnet_core.features.report.scores import passes, within_step
from graphnet_core.terminal.text import count

from .standing import Standing
from .summary import Report

SCORES = "The paper's scores"


def scores_section(report: Report) -> list[Section]:
    standings = [standing for standing in report.standings if standing.overall.scores]
    if not standings:
        return []
    parts = []
    for standing in standings:
        score = standing.overall.scores[report.t]
        numbers = (score.value, score.alpha, score.beta, score.lambda_, score.eta, score.gamma)
        parts.append([standing.name, *(f"{number:.3f}" for number in numbers)])
    penalty = f" As a penalty, a speedup below 1 is raised to the power {1 + report.p:g}." if report.p else ""
    blocks: list[str | Table] = [
        "These follow Li et al., arXiv:2510.24035. S(t) is the geometric mean of the speedups, in which a sample that "
        f"fails counts as {report.b:g}. A sample also fails if its outputs are not within about 10^t of eager's. "
        "ES(t) continues S(t), and forgives wrong outputs from t = 1, errors in a call from 2, and compile errors "
        f"from 3.{penalty} Each speedup here is against the eager that was timed in turns with that compiler.",
        Table(["compiler", f"{'S' if report.t <= 0 else 'ES'}({report.t})", "α", "β", "λ", "η", "γ"], parts),
        "α is the mean speedup of the samples that pass, and λ their share. η is the share of slowdowns among those, "
        "and β the mean of the slowdowns. γ is what a failure counts on average. -t chooses another step, "
        "and --json has them all.",
    ]
    blocks += [note for standing in standings for note in _step_notes(standing, report.t)]
    return [Section(SCORES, blocks)]


def _step_notes(standing: Standing, t: int) -> list[str]:
    """Say how the score treats right answers that are outside the fixed tolerances of step `t`."""
    outside = [r for r in standing.scored if r.right and r.origin != "upstream" and not within_step(r, t)]
    passing = sum(passes(record, t) for record in outside)
    outcomes = {
        "counted as passing: right for the lower precision": passing,
        "given the failure score: right within rounding": len(outside) - passing,
    }
    return [
        f"{standing.name}: {count(number, 'sample')} {outcome}, but outside the fixed tolerances of step {t}."
        for outcome, number in outcomes.items()
        if number
    ]
