from hypothesis import given
from hypothesis import strategies as st

from graphnet_core.features.debug.minimize.shrink import shrink


def search(size, culprits):
    """The result and the parts that were tried, in a chain that fails when it holds all the culprits."""
    tried = []

    def fails(part):
        tried.append(part)
        return culprits <= set(part)

    return shrink([[n - 1] if n else [] for n in range(size)], fails), tried


@given(st.integers(1, 5000), st.data())
def test_one_culprit_takes_a_logarithmic_number_of_trials(size, data):
    culprit = data.draw(st.integers(0, size - 1))
    found, tried = search(size, {culprit})
    assert found == (culprit,) and len(tried) <= size.bit_length() + 1


@given(st.sets(st.integers(0, 59), min_size=1, max_size=4))
def test_scattered_culprits_are_found_exactly_and_each_failing_part_is_smaller(culprits):
    found, tried = search(60, culprits)
    sizes = [len(part) for part in tried if culprits <= set(part)]
    assert set(found) == culprits and len(set(tried)) == len(tried)
    assert sizes == sorted(set(sizes), reverse=True)
