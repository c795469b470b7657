"""Grouping findings by their cause."""

import pytest
from graphnet_hunt.bugs import WIDESPREAD, group_by_cause
from graphnet_hunt.findings import ORDINARY, Finding
from graphnet_hunt.known import is_known

pytestmark = pytest.mark.compiler


def wrong(operator, *atens, dtype="float32", trigger="NaN"):
    return Finding([operator], dtype, "wrong", "values", trigger, "it is wrong", atens or [operator])


def groups(*findings):
    return sorted(bug.operators for bug in group_by_cause(findings))


def test_an_operators_bug_explains_its_other_dtypes_and_what_is_made_of_it():
    found = [wrong("masked.amax", "amax", "where"), wrong("amax", dtype="float16"), wrong("amax"), wrong("relu")]
    assert groups(*found) == [["amax", "masked.amax"], ["relu"]]


def test_another_kind_of_value_is_another_bug():
    assert groups(wrong("fmod"), wrong("fmod", trigger="huge values")) == [["fmod"], ["fmod"]]
    assert groups(wrong("fmod"), wrong("fmod", trigger=ORDINARY)) == [["fmod"]]


@pytest.mark.parametrize(("operators", "bugs"), [(WIDESPREAD, 1), (WIDESPREAD - 1, WIDESPREAD - 1)])
def test_many_operators_that_lose_a_dtypes_range_are_one_bug(operators, bugs):
    found = [wrong(f"op{n}", dtype="int64", trigger="integers beyond 2^32") for n in range(operators)]
    assert len(groups(*found)) == bugs


def test_a_draft_may_be_a_known_bug_and_a_known_draft_accepts_no_other():
    draft = Finding(["linear", "relu"], "float32", "wrong", "values", "NaN", "it is wrong", is_draft=True)
    assert is_known(draft, [{"operators": ["relu"], "status": "wrong"}])
    assert not is_known(wrong("linear"), [{"operators": ["linear", "relu"], "status": "wrong", "draft": True}])


def test_errors_with_one_reason_are_one_bug():
    def error(operator, reason):
        return Finding([operator], "float32", "compile_error", None, ORDINARY, f"aten.{operator}.default: {reason}")

    found = [error("conv1d", "bad rank [4, 8]"), error("conv2d", "bad rank [4, 8, 8]"), error("gather", "no axis")]
    assert groups(*found) == [["conv1d", "conv2d"], ["gather"]]
