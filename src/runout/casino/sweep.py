"""Final hands against every dealer hand, both taken from weak to strong."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from runout import _kernels
from runout.casino.rules import HAND_SIZE, LEAST_QUALIFYING, Integers, Rules
from runout.games import CATEGORIES, HOLDEM
from runout.hands.values import Values, best_of, categories_of
from runout.masks import Masks, subsets

NOT_OFFERED, MAY_FOLD, MUST_RAISE = range(3)
FOLDS, RAISES = range(2)
SECONDS_A_HAND = 5e-8


class Hands(NamedTuple):
    """Five-card hands from weak to strong, each standing for `repeats` like it."""

    masks: Masks
    values: Values
    categories: NDArray[np.uint8]
    repeats: NDArray[np.uint8]

    def part(self, places: slice | NDArray[np.intp]) -> "Hands":
        return Hands(
            self.masks[places], self.values[places], self.categories[places], self.repeats[places]
        )


class Dealers(NamedTuple):
    """The dealer's hidden cards from weak to strong. An unqualified hand has the value 0."""

    masks: Masks
    values: Values


@lru_cache(maxsize=1)
def all_hands(deck: int) -> Hands:
    masks, values = _by_strength(subsets(deck, HAND_SIZE), 0)
    return Hands(masks, values, categories_of(values), np.ones(len(masks), np.uint8))


def dealer_hands(up: int, unseen: int) -> Dealers:
    masks, values = _by_strength(subsets(unseen, HAND_SIZE - 1), up)
    return Dealers(masks, values * (values >= LEAST_QUALIFYING))


def _by_strength(masks: Masks, shown: int) -> tuple[Masks, Values]:
    # Sorting values that carry their places is several times faster than argsort.
    keys = best_of(masks | np.uint64(shown), HOLDEM).astype(np.int64)
    keys <<= 32
    keys |= np.arange(len(masks), dtype=np.uint32)
    keys.sort()
    return masks.take(keys.astype(np.uint32)), (keys >> 32).astype(np.uint32)


def tally(
    hands: Hands, dealers: Dealers, held: int, unseen: int, choices: Sequence[int], rules: Rules
) -> Integers:
    """Deals by [cards kept, category, FOLDS or RAISES, how a raise ends], under best play.

    Only hands made of `held` and `unseen` cards count. Bit i of the first index is the i-th lowest
    bit of `held`. `choices` says what the player may do after drawing 0 to 5 cards.
    """
    counts = np.zeros((1 << HAND_SIZE, len(CATEGORIES), 2, 4), np.int64)
    _kernels.tally_showdowns(
        *hands, *dealers, held, unseen, np.array(choices, np.uint8), rules.gains(), counts
    )
    return counts
