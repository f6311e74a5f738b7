"""Random seats that a question treats alike are a head count, not a sequence.

For each row, the holdings are coloured by what they add to the totals, and counted by colour.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any, NamedTuple

import numpy as np

from runout.questions.evaluating import evaluate, nanoseconds_of, steps_of
from runout.questions.expressions import Builder, Column, Expression
from runout.questions.planning.classes import all_classes, stand_ins
from runout.questions.planning.matchings import HeadCount, TooLargeError
from runout.questions.planning.rows import Rows, Stage
from runout.questions.planning.sight import sight_of_slots, sights_of
from runout.questions.planning.totals import TOTAL
from runout.questions.planning.twins import IMPOSSIBLE, Table, merged, reordered, twin_classes

_MOST_TABLE_CELLS = 52**4
_MOST_COLOURS = 8
_MOST_BYTES_REMEMBERED = 20e6


class Colouring(NamedTuple):
    """The holdings that one row leaves, by kinds of card."""

    kinds: list[int]
    table: Table
    values: Column  # by colour, what each total gains from a seat


class CrowdStage(Stage):
    name = "a head count"
    in_python = True

    def __init__(self, build: Builder, roots: Sequence[Expression], crowd: int) -> None:
        self._game, self.slots = build.game, crowd
        self._seat = crowd & -crowd
        self.outputs = tuple(step for step in steps_of(roots) if step.operation is TOTAL)
        self._each = [total.arguments[0] for total in self.outputs]
        self.watched = steps_of(self._each)
        self._steps = [step for step in self.watched if step.reads & crowd]
        parts = {part for step in self._steps for part in step.arguments}
        self.inputs = tuple(part for part in parts if part.reads and not part.reads & crowd)
        self.sight = sight_of_slots(self._seat, sights_of(self.watched))
        kinds, size = self.sight.kinds(build.deal.deck), build.game.hole_size
        if len(kinds) ** size > _MOST_TABLE_CELLS:
            raise TooLargeError
        self._kinds = np.array(kinds, np.uint64)
        self._classes = all_classes([kind.bit_count() for kind in kinds], size, len(kinds))
        self._class_of = _class_table(self._classes, len(kinds), size)
        self._counted: dict[tuple[Any, ...], HeadCount] = {}
        self._bytes_remembered = 0
        self._spent = 0.0
        self.fan_out = (crowd.bit_count() + 1) ** min(3, len(self.outputs))
        self.nanoseconds = 3e5 + 3e4 * len(kinds) ** 0.5 + 2 * len(kinds) * self._class_of.size
        self.nanoseconds += self._classes.shape[1] * nanoseconds_of(self._steps)

    def probe(self, rows: Rows, most_nanoseconds: float) -> None:
        """Count some typical rows, to learn from the steps taken what a row costs."""
        for number in range(rows.size):
            self.count(self.colouring(rows.sliced(number, 1)), most_nanoseconds - self._spent)
        self.nanoseconds += self._spent / rows.size

    def expand(self, rows: Rows, task: Any) -> Iterator[Rows]:
        for number in range(rows.size):
            row = rows.sliced(number, 1)
            colouring = self.colouring(row)
            exactly = self.count(colouring).exactly
            heads = np.argwhere(exactly)
            counts = exactly[tuple(heads.T)].astype(row.weights.dtype)
            heads = np.column_stack([self.slots.bit_count() - heads.sum(axis=1), heads])
            row = row.repeated(np.array([len(heads)])).scaled(counts)
            row.columns.update(zip(self.outputs, (heads @ colouring.values).T, strict=True))
            yield row

    def colouring(self, row: Rows) -> Colouring:
        cards, ways = (both[0] for both in stand_ins(self._kinds, self._classes, row.used, float))
        possible = np.flatnonzero(ways)
        columns = row.columns | {self._seat: cards[possible]}
        evaluate(self._steps, columns, self._game)
        values = np.column_stack([columns[each] for each in self._each]).astype(np.int64)
        colours = np.zeros(len(values), np.intp)
        for column in values.T:
            _, colours = np.unique(colours * (np.ptp(column) + 1) + column, return_inverse=True)
        commonest = np.argsort(-np.bincount(colours, ways[possible]), kind="stable")
        if len(commonest) > _MOST_COLOURS:
            raise TooLargeError
        by_class = np.full(len(ways) + 1, IMPOSSIBLE, np.int8)
        by_class[possible] = np.argsort(commonest)[colours]
        by_colour = np.zeros((max(2, len(commonest)), len(self._each)), np.int64)
        by_colour[by_class[possible]] = values

        left = self._kinds & ~row.used
        present = np.flatnonzero(left).tolist()
        table = reordered(by_class[self._class_of], present)
        twins, cards_left = twin_classes(table), left[present].tolist()
        kinds = [sum(cards_left[kind] for kind in each) for each in twins]
        return Colouring(kinds, np.maximum(merged(table, twins), 0), by_colour)

    def count(self, colouring: Colouring, most_nanoseconds: float = np.inf) -> HeadCount:
        # In an order that ignores which cards they are, so that rows often share a count.
        sizes = [kind.bit_count() for kind in colouring.kinds]
        order = np.lexsort((colouring.table.reshape(len(sizes), -1).sum(axis=1), sizes)).tolist()
        table, sizes = reordered(colouring.table, order), sorted(sizes)
        key = (table.tobytes(), len(colouring.values), *sizes)
        if key not in self._counted:
            if self._bytes_remembered > _MOST_BYTES_REMEMBERED:
                self._counted, self._bytes_remembered = {}, 0
            seats, colours = self.slots.bit_count(), len(colouring.values) - 1
            count = self._counted[key] = HeadCount(table, sizes, seats, colours, most_nanoseconds)
            self._bytes_remembered += 1000 + table.size + 100 * count.exactly.size
            self._spent += count.nanoseconds
        return self._counted[key]


def _class_table(classes: Column, kinds: int, size: int) -> Column:
    """The class of each holding, by the kinds of its cards; -1 where there is none."""
    taken, kind = np.divmod(classes.T, kinds)
    cards = kind.ravel().repeat(taken.ravel()).reshape(-1, size).T
    table = np.full((kinds,) * size, -1, np.int32)
    for order in permutations(cards):
        table[order] = np.arange(classes.shape[1])
    return table
