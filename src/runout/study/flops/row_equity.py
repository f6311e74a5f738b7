"""The equity of each combo and of each row, against the other range."""

from collections.abc import Sequence
from functools import partial
from math import factorial
from typing import NamedTuple

import numpy as np

from runout.cards import cards_in
from runout.deal import Deal, with_cards
from runout.dealing.dealer import Dealer, deal_cards
from runout.dealing.sampling import Sums, sample
from runout.errors import InputError
from runout.probability import Probability, ratio
from runout.rules.masks import Masks, Weights
from runout.running.chunks import ONE_THREAD, Job, Workers, run_chunks, spans
from runout.running.method import Method
from runout.showdown.playing import split_pot
from runout.showdown.tally import POT
from runout.study.boards import flop_seconds, kinds_of_flop, plan_with
from runout.study.flops.counting import FLOP, row_seconds, street_of, with_trials
from runout.study.flops.hand_equity import HandTally, plan_by_hand
from runout.study.flops.rows import row_conditions

_TRIAL_SECONDS = 6e-7  # rough: one deal and its showdown
_PLANNING_SECONDS = 1e-3  # for one flop
_MOST_WHOLE = 2**50  # beyond it, a sum of floats may be off by a whole number

Equities = list[Probability | None]  # by row; None for a row that holds no deal


class RowEquities(NamedTuple):
    by_seat: list[Equities]
    trials: int | None = None
    seed: int | None = None
    overall: Equities | None = None  # by seat, from the same sample


def pot_share(deal: Deal, pots: float, weight: float) -> Probability | None:
    """Pots split into so few parts that, without weights, those are whole numbers."""
    if weight <= 0:
        return None
    parts = factorial(len(deal.seats)) * len(deal.game.pots)
    if deal.is_weighted or parts * weight > _MOST_WHOLE:
        return ratio(float(min(max(pots, 0.0), weight)), float(weight))
    return ratio(round(parts * pots), round(parts * weight))


def equities_on_board(deal: Deal, tallies: Sequence[HandTally]) -> RowEquities:
    conditions, board = row_conditions(deal.game, street_of(deal)), np.array([deal.board], "u8")
    sums = [
        np.einsum("rc,kc->rk", conditions(holes, board), [pots, weights])
        for holes, weights, pots in tallies
    ]
    return RowEquities(_equities(deal, np.array(sums)))


def equities_over_flops(deal: Deal, method: Method, workers: Workers) -> RowEquities:
    flops, counts = kinds_of_flop(deal)
    each = flop_seconds(deal, by_combo=True) if len(deal.seats) == deal.game.hole_size == 2 else 0
    each = each or _PLANNING_SECONDS + plan_by_hand(_on_flop(deal, flops))[0]
    if not method.counts_exactly(each * len(flops)):
        return sampled_equities(deal, method, workers)
    cuts = spans(len(flops), each)
    chunks = ((flops[cut], counts[cut]) for cut in cuts)
    job = Job("Sweeping flops", len(cuts), each * len(flops))
    parts = run_chunks(partial(_sum_flops, deal), chunks, workers, job)
    return RowEquities(_equities(deal, np.asarray(sum(parts))))


def _equities(deal: Deal, sums: Weights) -> list[Equities]:
    return [[pot_share(deal, *row) for row in seat] for seat in sums.tolist()]


def _on_flop(deal: Deal, flops: Masks) -> Deal:
    """The deal on one of the flops that its ranges can spare."""
    return with_cards(deal, next(c for c in map(cards_in, flops.tolist()) if plan_with(deal, c)))


def _sum_flops(deal: Deal, chunk: tuple[Masks, Weights]) -> Weights:
    """(seats, rows, 2): the pots that each row takes, and the weight of its deals."""
    conditions = row_conditions(deal.game, "flop")
    columns = [[(np.empty(0, np.uint64),) * 2 + (np.empty(0),) * 2] for _ in deal.seats]
    for flop, count in zip(*chunk, strict=True):
        try:
            _, run = plan_by_hand(with_cards(deal, cards_in(int(flop))))
        except InputError:  # the ranges need the flop's cards
            continue
        for own, (holes, weights, pots) in zip(columns, run(ONE_THREAD)[1], strict=True):
            own.append((holes, np.full(len(holes), flop), count * pots, count * weights))
    sums = []
    for own in columns:  # conditions cost by the call, so all flops go in one
        holes, flops, *figures = map(np.concatenate, zip(*own, strict=True))
        sums.append(np.einsum("rc,kc->rk", conditions(holes, flops), figures))
    return np.array(sums)


def sampled_equities(deal: Deal, method: Method, workers: Workers) -> RowEquities:
    each = _TRIAL_SECONDS + len(deal.seats) * row_seconds(deal)
    estimate = sample(partial(_play, deal, Dealer(deal)), with_trials(method), workers, each)
    means, errors = estimate.sums.means_and_errors()
    by_seat: list[Equities] = [
        [None if np.isnan(mean) else Probability(mean, error) for mean, error in seat]
        for seat in np.stack([means, errors], axis=-1).tolist()
    ]
    overall = [seat.pop() for seat in by_seat]
    return RowEquities(by_seat, estimate.trials, estimate.seed, overall)


def _play(deal: Deal, dealer: Dealer, rng: np.random.Generator, trials: int) -> Sums:
    """The sums of each seat's rows, and last of its whole range."""
    holes, weights = dealer.holes(rng, trials)
    randoms = [n for n, seat in enumerate(deal.seats) if seat.is_random]
    used = np.bitwise_or.reduce(holes, axis=1)
    flop = 0 if deal.board else FLOP
    sizes = [flop, deal.board_to_come - flop, *[deal.game.hole_size] * len(randoms)]
    flops, rest, *random_holes = deal_cards(rng, deal.deck, used, sizes).T
    for seat, dealt in zip(randoms, random_holes, strict=True):
        holes[:, seat] = dealt

    shown = np.array([deal.board], np.uint64) if deal.board else flops.copy()
    sums = []
    for hole, pots in zip(holes.T, split_pot(holes, shown | rest, deal.game).T, strict=True):
        value = weights * pots / POT
        figures = np.array([weights, weights**2, value, value * weights, value**2])
        flags = row_conditions(deal.game, street_of(deal))(hole.copy(), shown)
        by_row = [figures.take(np.flatnonzero(row), axis=1).sum(axis=1) for row in flags]
        sums.append(np.column_stack([*by_row, figures.sum(axis=1)]))
    return Sums(trials, trials, *np.stack(sums, axis=1))
