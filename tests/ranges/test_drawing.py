import numpy as np
import pytest

from runout.ranges.drawing import draw_listed


@pytest.mark.parametrize("count", [0, 1, 100, 50_000])
@pytest.mark.parametrize("size", [2, 37, 1326])
def test_weighted_draws_are_those_of_a_plain_search(size, count):
    weights = np.random.default_rng(size).random(size) ** 8
    ends = np.cumsum(weights / weights.max())
    expected = np.searchsorted(ends, np.random.default_rng(1).random(count) * ends[-1], "right")
    drawn = draw_listed(np.random.default_rng(1), count, np.arange(size, dtype=np.uint64), weights)
    assert np.array_equal(drawn, expected)
