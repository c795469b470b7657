import pytest
from support import record

from graphnet_core.results.answers import find_answers
from graphnet_core.terminal.answers import choice_text


def timed(compiler, ms, speedup, **fields):
    times = [ms * (1 + step / 1000) for step in range(-5, 6)]
    return record("m", compiler, speedup, eager_ms=ms * speedup, compiled_times_ms=times, model="m", **fields)


WRONG = record("m", "w", status="wrong", model="m")


@pytest.mark.parametrize(
    ("records", "fastest", "tied"),
    [
        ([timed("a", 8, 1.25), timed("b", 5, 2), WRONG], "b", []),
        ([timed("a", 5.05, 1.98), timed("b", 5, 2), timed("c", 8, 1.25)], "b", ["a"]),
        ([timed("a", 5.5, 2.1), timed("b", 5, 2)], "b", ["a"]),  # the machine was slower for a, and for its eager
        ([timed("a", 5.5, 10 / 5.5), timed("b", 5, 2)], "b", []),  # eager shows that the machine was steady
        ([timed("a", 7, 9, baseline_precision="bfloat16"), timed("b", 5, 2)], "b", []),
        ([timed("a", 9.9, 1.01)], "a", ["eager"]),
        ([timed("a", 20, 0.5), timed("b", 10.1, 0.99)], "eager", ["b"]),
        ([timed("eager", 9, 1.1, backend="eager"), WRONG], "eager", []),
        ([timed("a", 10, 1, speedup_ci=None), timed("b", 9, 10 / 9, speedup_ci=None)], "b", ["a", "eager"]),
        ([WRONG], None, []),
    ],
)
def test_the_fastest_that_is_right_and_those_too_close_to_it(records, fastest, tied):
    (answer,) = find_answers(records)
    assert (answer.fastest, answer.tied) == (fastest, tied)
    assert all(name in choice_text(answer) for name in [fastest or "No compiler", *tied])


def test_each_size_has_its_answer_and_fragments_and_samples_have_none():
    larger = {"sizes": {"batch": 8}}
    records = [
        timed("a", 5, 2),
        timed("a", 50, 0.5, variant=larger),
        record("s"),
        record("m/0", model="m", time_share=1),
    ]
    assert [(answer.variant, answer.fastest) for answer in find_answers(records)] == [(None, "a"), (larger, "eager")]
