"""The 169 classes of two-card hands, and the combos in each."""

import numpy as np
from numpy.typing import NDArray

from runout.cards import grid_label
from runout.games import Game
from runout.masks import COMBO_CELLS, COMBOS

Numbers = NDArray[np.intp]  # places in masks.COMBOS

LABELS = tuple(grid_label(*divmod(cell, 13)) for cell in range(169))
CELL_SIZES = np.bincount(COMBO_CELLS)
CELL_STARTS = np.cumsum(CELL_SIZES) - CELL_SIZES
# The combos cell by cell, and within a cell from spades down.
BY_CELL: Numbers = 1325 - np.argsort(COMBO_CELLS[::-1], kind="stable")
CLASS_COMBOS: dict[str, Numbers] = {
    label: BY_CELL[start : start + size]
    for label, start, size in zip(LABELS, CELL_STARTS.tolist(), CELL_SIZES.tolist(), strict=True)
}


def combo_number(first: int, second: int) -> int:
    high, low = (first, second) if first > second else (second, first)
    return high * (high - 1) // 2 + low


def in_deck(game: Game) -> NDArray[np.bool_]:
    """Which of the 1,326 combos the game's deck can deal."""
    return np.asarray(COMBOS & np.uint64(game.deck) == COMBOS)


def lowest_rank(game: Game) -> int:
    return 13 - game.deck.bit_count() // 4
