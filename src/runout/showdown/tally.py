"""The counts that every exact method adds up."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from runout import _kernels
from runout.chunks import Workers

if TYPE_CHECKING:
    from runout.masks import Weights

POT = _kernels.POT  # a whole pot, in units that any split divides


class ComboTally(NamedTuple):
    """For each of one seat's 1,326 combos: the weight of its deals, and of the pots it takes."""

    weights: "Weights"
    pots: "Weights"


class Tally(NamedTuple):
    """Weights of deals, by seat. They are integers unless a range has fractional weights."""

    deals: int  # how many there are, whatever their weights
    total: float
    shares: Sequence[float]  # out of total * POT
    wins: Sequence[float]
    ties: Sequence[float]
    by_combo: Sequence[ComboTally] = ()


class Plan(NamedTuple):
    """One way to an exact answer, with its cost on one core as estimated from the input."""

    name: str
    seconds: float
    run: Callable[[Workers], Tally]
