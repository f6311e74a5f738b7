import pickle
from fractions import Fraction

import pytest

from runout import Probability
from runout.probability import as_odds, odds_against, one_in, percent, ratio


def test_only_a_ratio_of_integers_has_a_fraction():
    assert ratio(2, 8).to_dict() == {"value": 0.25, "fraction": "1/4"}
    assert ratio(2**100, 2**102).fraction == Fraction(1, 4)
    assert ratio(0.5, 2.0).to_dict() == {"value": 0.25}
    assert Probability(0.25, 0.001).to_dict() == {"value": 0.25, "stderr": 0.001}


def test_it_is_an_immutable_value():
    quarter = ratio(1, 4)
    assert {quarter} == {ratio(2, 8), pickle.loads(pickle.dumps(quarter))}
    assert (float(quarter), f"{quarter:.1%}", f"{quarter}") == (0.25, "25.0%", "25.000%")
    with pytest.raises(AttributeError):
        quarter.value = 1


@pytest.mark.parametrize(
    ("value", "forms"),
    [
        (45289 / 75670, ("59.851%", "1 in 1.67", "1 to 1.49")),
        (1 / 221, ("0.452%", "1 in 221", "220 to 1")),
        (1 / 649740, ("0.00015%", "1 in 649,740", "649,739 to 1")),
        (1 - 2e-7, ("99.999980%", "1 in 1", "1 to 4,999,999")),
        (0, ("0.000%", "never", "never")),
    ],
)
def test_the_written_forms(value, forms):
    assert (percent(value), one_in(value), odds_against(value)) == forms


def test_it_compares_with_numbers():
    tenth = ratio(1, 10)
    assert 0.1 <= tenth <= 0.1
    assert (tenth == 0.1, tenth == Fraction(1, 10), tenth == "10%") == (True, True, False)
    assert 0 < tenth < Fraction(10**30 + 1, 10**31)
    assert max(ratio(0, 1), Probability(0.2, 0.01), tenth).stderr == 0.01
    assert round(ratio(2, 3), 2) == 0.67


def test_a_sample_never_says_never():
    assert as_odds(ratio(0, 5)) == ("never", "never")
    assert as_odds(Probability(0.0, 0.001)) == as_odds(Probability(1.0, 0.001)) == ("", "")
