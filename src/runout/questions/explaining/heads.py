"""A head count with too many cases to list, as a sum by inclusion and exclusion."""

from math import comb, factorial, prod

import numpy as np

from runout.method import EXACT_SECONDS
from runout.probability import ratio
from runout.questions.evaluating import Columns, column_of, evaluate, steps_of
from runout.questions.expressions import Expression
from runout.questions.planning.crowd import Colouring, CrowdStage
from runout.questions.planning.matchings import TooLargeError
from runout.questions.planning.planner import Planner


def head_count_notes(
    planner: Planner, roots: list[Expression], crowd: CrowdStage, colouring: Colouring
) -> tuple[str, ...]:
    """Empty unless the seats hold two sorts of hand, and the question is a plain condition."""
    asked, given = roots
    if len(colouring.values) != 2 or given.reads or not colouring.table.any():
        return ()
    try:
        picks = crowd.count(colouring, 1e9 * EXACT_SECONDS).picks.tolist()
    except TooLargeError:
        return ()
    seats, game = crowd.slots.bit_count(), planner.deal.game
    totals = np.array([[seats - marked, marked] for marked in range(seats + 1)]) @ colouring.values
    columns: Columns = dict(zip(crowd.outputs, totals.T, strict=True))
    evaluate(steps_of([asked], crowd.outputs), columns, game)
    values = np.broadcast_to(column_of(asked, columns), seats + 1).tolist()
    hands = [
        comb(planner.deal.deck.bit_count() - game.hole_size * seat, game.hole_size)
        for seat in range(seats)
    ]
    if not isinstance(values[0], bool):
        return ()
    lines = []
    for size, sets in enumerate(picks):
        times = sum((-1) ** (size - k) * comb(size, k) * values[k] for k in range(size + 1))
        if times and sets:
            held, whole = sets * factorial(size), prod(hands[:size])
            chance = ratio(comb(seats, size) * held * abs(times), whole)
            product = f"{abs(times)} * " * (abs(times) > 1) + f"C({seats},{size})"
            lines.append(
                f"{'Add' if times > 0 else 'Take away'} {chance} for {size} "
                f"player{'s' * (size > 1)}: {product} * {held:,} / {whole:,}."
                if size
                else "Start from 100%."
            )
    favourable = [str(marked) for marked, value in enumerate(values) if value]
    return (
        f"Only this matters: how many of the {seats} random players hold one of {picks[1]:,} "
        f"hands, of the {hands[0]:,} possible. The answer is yes for {', '.join(favourable)}.",
        "Each line chooses some players, and multiplies by the chance that all of them hold such "
        "hands. A deal with more such players is in several of these choices, so the next lines "
        "correct it. This is called inclusion and exclusion.",
        *lines,
    )
