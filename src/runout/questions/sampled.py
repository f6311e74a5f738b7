"""Random deals for a question: to estimate its answer, or the cost of counting it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Any

import numpy as np

from runout.deal import Deal
from runout.dealing.dealer import Dealer, deal_cards
from runout.dealing.sampling import Sums
from runout.probability import Probability
from runout.questions.evaluating import (
    Columns,
    column_of,
    evaluate,
    nanoseconds_of,
    rows_at_once,
    steps_of,
)
from runout.questions.expressions import Expression, cards_in_slots, seat_slot
from runout.questions.planning.plan import places_of
from runout.questions.planning.rows import Rows, first_row
from runout.questions.planning.sight import merged_groups


class RandomDeals:
    """Deals the groups that some steps read, and works the steps out."""

    def __init__(
        self, deal: Deal, dealer: Dealer, steps: Sequence[Expression], groups: Sequence[int] = ()
    ) -> None:
        self._deal, self._dealer, self.steps = deal, dealer, steps
        self._groups = groups or merged_groups(steps, deal)
        self._sizes = [cards_in_slots(group, deal) for group in self._groups]
        self._ranged = list(deal.ranges)
        nanoseconds = 12 + 2.5 * sum(self._sizes) + nanoseconds_of(steps)
        self.seconds_each = 1e-9 * nanoseconds + dealer.seconds_each

    def draw(self, rng: np.random.Generator, count: int) -> Rows:
        rows = first_row(float)._replace(used=np.zeros(count, np.uint64))
        columns: Columns = {}
        if self._ranged:
            holes, weights = self._dealer.holes(rng, count)
            columns = {seat_slot(seat): holes[:, seat].copy() for seat in self._ranged}
            rows = rows._replace(
                weights=weights, used=sum(columns.values(), np.zeros(1, np.uint64))
            )
        if self._groups:
            dealt = deal_cards(rng, self._deal.deck, rows.used, self._sizes).T.copy()
            columns.update(zip(self._groups, dealt, strict=True))
            rows = rows._replace(used=sum(dealt, rows.used))
        if rows.size:
            evaluate(self.steps, columns, self._deal.game)
        return rows._replace(columns=columns)


@dataclass(frozen=True)
class ValueSums(Sums):
    """Sums with one mean for each value seen so far: the chance of that value."""

    values: tuple[Any, ...] = ()

    def __add__(self, other: Sums) -> "ValueSums":
        assert isinstance(other, ValueSums)
        values = sorted({*self.values, *other.values})
        by_value = np.zeros((2, len(values)))
        for part in (self, other):
            by_value[:, np.searchsorted(values, part.values)] += [part.value, part.cross]
        return _sums(self.trials + other.trials, values, *by_value)

    def mean(self, unit: int) -> Probability:
        values = np.array(self.values) / unit
        mean = float(values @ self.value / self.weight)
        variance = float(np.square(values - mean) @ self.cross / np.square(self.weight))
        return Probability(mean, sqrt(variance + 1 / float(self.effective_trials()) ** 2))


def _sums(trials: int, values: Sequence[Any], weights: Any, squares: Any) -> ValueSums:
    totals = float(weights.sum()), float(squares.sum())
    return ValueSums(trials, trials, *totals, weights, squares, squares, tuple(values))


class Trials:
    """The work of sampling one question."""

    def __init__(self, deal: Deal, dealer: Dealer, asked: Expression, given: Expression) -> None:
        self._asked, self._given = asked, given
        self._deals = RandomDeals(deal, dealer, steps_of([asked, given]))
        self.seconds_each = self._deals.seconds_each

    def __call__(self, rng: np.random.Generator, count: int) -> Sums:
        step = rows_at_once(self._deals.steps)
        parts = [self._block(rng, min(step, count - start)) for start in range(0, count, step)]
        return sum(parts[1:], parts[0])

    def _block(self, rng: np.random.Generator, count: int) -> ValueSums:
        rows = self._deals.draw(rng, count)
        if not rows.size:
            return _sums(count, [], np.zeros(0), np.zeros(0))
        values, met = (column_of(root, rows.columns) for root in (self._asked, self._given))
        distinct, places = places_of(np.broadcast_to(values, rows.size))
        weights = np.broadcast_to(rows.weights * met, rows.size)
        sums = squares = np.bincount(places, weights, len(distinct))
        if (rows.weights != 1).any():
            squares = np.bincount(places, np.square(weights), len(distinct))
        return _sums(count, distinct, sums, squares)
