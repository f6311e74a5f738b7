"""Random hands, from a list or from a deck."""

import numpy as np

from runout.cards import cards_in
from runout.errors import InputError
from runout.masks import BITS, Masks, Weights, subsets


def nothing_to_draw() -> InputError:
    return InputError(
        "every hand of the range needs a card that is elsewhere",
        "Widen the range, or change the known cards.",
    )


def draw_listed(rng: np.random.Generator, count: int, masks: Masks, weights: Weights) -> Masks:
    """Draws from a list, in proportion to weight."""
    if not len(masks):
        raise nothing_to_draw()
    if weights.min() == weights.max():
        return masks[rng.integers(len(masks), size=count)]
    ends = np.cumsum(weights / weights.max())
    return masks[np.searchsorted(ends[:-1], rng.random(count) * ends[-1], side="right")]


def draw_at_most(rng: np.random.Generator, count: int, deck: int, size: int) -> Masks:
    """Uniform sets of `size` cards: those of `count` tries in which no card came twice."""
    masks = np.zeros(count, np.uint64)
    for part in [3] * (size // 3) + [size % 3] * (size % 3 > 0):
        table = subsets(deck, part) if part > 1 else BITS[list(cards_in(deck))]
        masks |= table[rng.integers(len(table), size=count)]
    return masks[np.bitwise_count(masks) == size]
