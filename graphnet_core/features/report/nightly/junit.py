"""A comparison as JUnit XML, with a suite for each compiler and a case for each of its jobs."""

from __future__ import annotations

import os
from typing import Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from graphnet_core.features.report.sealed import check_target, write_sealed
from graphnet_core.results.groups import group_by
from graphnet_core.terminal.text import printable

from .compare import UNFINISHED, Change, Comparison
from .compare_text import exit_lines, headline


def write_junit(found: Comparison, path: str | os.PathLike[str]) -> None:
    """Write a file that has a failure whenever the exit code is not 0.

    A regression is a failure, and a job that could not be judged is skipped. A strict comparison also has one case
    that fails if any job could not be judged.
    """
    target = check_target(path, "--junit", "graphnet.xml")
    root = Element("testsuites", name="graphnet compare")
    whole = SubElement(root, "testsuite", name="graphnet")
    _add_case(whole, "the new run is finished", [change for change in found.changes if change.kind == UNFINISHED])
    if found.strict:
        case = SubElement(whole, "testcase", classname="graphnet", name="every record could be judged")
        if found.unjudged:
            SubElement(case, "failure", message=headline(found)).text = "\n".join(exit_lines(found))
    by_job = group_by(found.changes, lambda change: change.job)
    for compiler, jobs in group_by(found.jobs, lambda job: job.compiler).items():
        suite = SubElement(root, "testsuite", name=printable(found.titles.get(compiler, compiler)))
        for job in jobs:
            _add_case(suite, job.label, by_job.get(job, []))
    for element in (root, *root):
        for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("skipped", "skipped")):
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
        element.set("errors", "0")
    write_sealed(target, f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}')


def _add_case(suite: Element, name: str, changes: Sequence[Change]) -> None:
    case = SubElement(suite, "testcase", classname=suite.attrib["name"], name=printable(name))
    by_effect = group_by(changes, lambda change: change.effect)
    if "regression" in by_effect:
        SubElement(case, "failure", message=_described(by_effect["regression"])).text = _described(changes)
    elif "inconclusive" in by_effect:
        SubElement(case, "skipped", message=_described(by_effect["inconclusive"]))
    elif changes:
        SubElement(case, "system-out").text = _described(changes)


def _described(changes: Sequence[Change]) -> str:
    return printable("; ".join(f"{change.kind}: {change.detail}" for change in changes))
