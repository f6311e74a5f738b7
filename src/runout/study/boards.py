"""One deal on many boards."""

from collections.abc import Sequence
from math import comb

import numpy as np

from runout.deal import Deal, with_cards
from runout.dealing.symmetry import distinct_subsets, suit_classes
from runout.errors import InputError
from runout.rules.masks import Masks, Weights
from runout.running.chunks import Workers
from runout.showdown.card_removal import combo_weights
from runout.showdown.engines.known import count_known
from runout.showdown.exact import plan_exact
from runout.showdown.tally import Plan, Tally

# Rough, on one core. They decide whether a report over all flops is exact or sampled.
_PLANNING_SECONDS = 1e-3  # for one flop
_SWEEP_SECONDS = 6e-9  # for one combo on one board


def tally_with(deal: Deal, cards: Sequence[int], workers: Workers) -> Tally | None:
    """The exact showdown with more board cards, or None if the ranges cannot spare them."""
    known = all(seat.known for seat in deal.seats)
    if known and (tally := count_known(with_cards(deal, cards))) is not None:
        return tally
    plan = plan_with(deal, cards)
    return None if plan is None else plan.run(workers)


def plan_with(deal: Deal, cards: Sequence[int]) -> Plan | None:
    try:
        return plan_exact(with_cards(deal, cards))
    except InputError:
        return None


def kinds_of_flop(deal: Deal) -> tuple[Masks, Weights]:
    """One flop for each set that the deal cannot tell apart, and how many it stands for."""
    flops, counts = distinct_subsets(deal.deck, 3, suit_classes(deal))
    return flops, counts.astype(np.float64)


def flop_seconds(deal: Deal, by_combo: bool = False) -> float:
    """About what the exact equity of two players costs on one flop."""
    combos = np.count_nonzero(sum(combo_weights(deal, seat) for seat in deal.seats))
    sweeps = comb(deal.deck.bit_count() - 3, 2) * (2 if by_combo else 1)
    return float(_PLANNING_SECONDS + _SWEEP_SECONDS * combos * sweeps)
