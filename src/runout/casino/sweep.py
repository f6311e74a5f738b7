"""Final hands against every dealer hand, both taken from weak to strong."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from runout import _kernels
from runout.casino.rules import HAND_SIZE, HIDDEN, Integers, Rules, qualified
from runout.games import CATEGORIES, HOLDEM
from runout.hands.values import Values, best_of, categories_of
from runout.masks import Masks, subsets

FOLDS, RAISES = range(2)


class Hands(NamedTuple):
    """Five-card hands from weak to strong, each standing for `repeats` like it."""

    masks: Masks
    values: Values
    categories: NDArray[np.uint8]
    repeats: NDArray[np.uint8]


class Dealers(NamedTuple):
    """The dealer's hidden cards from weak to strong. An unqualified hand has the value 0."""

    masks: Masks
    values: Values


def in_order(masks: Masks, repeats: NDArray[np.uint8]) -> Hands:
    order, values = _by_strength(masks)
    return Hands(masks.take(order), values, categories_of(values), repeats.take(order))


def dealer_hands(up: int, unseen: int) -> Dealers:
    hidden = subsets(unseen, HIDDEN)
    order, values = _by_strength(hidden | np.uint64(up))
    return Dealers(hidden.take(order), qualified(values))


def _by_strength(masks: Masks) -> tuple[Integers, Values]:
    # Sorting values that carry their places is several times faster than argsort.
    keys = np.left_shift(best_of(masks, HOLDEM), 32, dtype=np.int64)
    keys |= np.arange(len(masks), dtype=np.uint32)
    keys.sort()
    values = np.empty(len(masks), np.uint32)
    np.right_shift(keys, 32, out=values, casting="unsafe")
    keys &= 0xFFFF_FFFF
    return keys, values


def tally(hands: Hands, dealers: Dealers, held: int, unseen: int, rules: Rules) -> Integers:
    """Deals by [cards kept, category, FOLDS or RAISES, how a raise ends], under best play.

    Only hands made of `held` and `unseen` cards count. Bit i of the first index is the i-th lowest
    bit of `held`. A hand that keeps none of the cards held must raise.
    """
    counts = np.zeros((1 << HAND_SIZE, len(CATEGORIES), 2, 4), np.int64)
    _kernels.tally_showdowns(*hands, *dealers, held, unseen, rules.gains(), counts)
    return counts
