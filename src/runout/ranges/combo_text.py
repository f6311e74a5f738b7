"""Writing a two-card range briefly, in the notation that PioSOLVER and most other tools read."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np

from runout.cards import CARD_BITS, CARD_NAMES, RANKS
from runout.games import Game
from runout.masks import COMBO_CARDS, COMBO_CELLS, COMBOS, Weights
from runout.ranges.classes import BY_CELL, CELL_STARTS, in_deck, lowest_rank
from runout.ranges.source import weight_text

_DOWNWARDS = RANKS[::-1]  # by row or column of the grid


def combos_text(game: Game, weights: Weights) -> str:
    """Text that parses back to exactly these weights, and with no warning."""
    ordered = weights[BY_CELL]
    least = np.minimum.reduceat(ordered, CELL_STARTS)
    mixed = least != np.maximum.reduceat(ordered, CELL_STARTS)
    cells: list[float] = np.where(mixed, 0, least).tolist()
    size = 13 - lowest_rank(game)
    if cells[0] and cells.count(cells[0]) == size * size:
        return _weighted("random", cells[0])
    words = list(_pair_words(cells[::14]))
    suited: list[str] = []
    offsuit: list[str] = []
    both: list[str] = []
    for row in range(size - 1):
        first = 14 * row
        rows = cells[first + 1 : 13 * row + 13], cells[first + 13 :: 13]
        for kind, found in zip((suited, offsuit, both), _row_words(row, *rows), strict=True):
            kind += found
    words += both + suited + offsuit
    if mixed.any():
        words += _combo_words(game, np.where(mixed[COMBO_CELLS], weights, 0), weights)
    return ",".join(words)


def _runs(weights: list[float], start: int) -> Iterator[tuple[str, str, float]]:
    """The top rank, bottom rank and weight of each stretch of one positive weight."""
    for weight, run in groupby(weights):
        end = start + len(list(run))
        if weight:
            yield _DOWNWARDS[start], _DOWNWARDS[end - 1], weight
        start = end


def _pair_words(weights: list[float]) -> Iterator[str]:
    for top, bottom, weight in _runs(weights, 0):
        yield _weighted(_span(top * 2, bottom * 2, top == "A"), weight)


def _row_words(row: int, suited: list[float], offsuit: list[float]) -> tuple[list[str], ...]:
    """One top card's suited, offsuit and merged words. They merge where that is shorter."""
    if not any(offsuit):
        return _kicker_words(row, suited, "s"), [], []
    apart = _kicker_words(row, suited, "s"), _kicker_words(row, offsuit, "o"), list[str]()
    shared = [a if a == b else 0 for a, b in zip(suited, offsuit, strict=True)]
    merged = (
        _kicker_words(row, [0 if s else w for w, s in zip(suited, shared, strict=True)], "s"),
        _kicker_words(row, [0 if s else w for w, s in zip(offsuit, shared, strict=True)], "o"),
        _kicker_words(row, shared, ""),
    )
    return min(apart, merged, key=lambda kinds: sum(len(w) + 1 for kind in kinds for w in kind))


def _kicker_words(row: int, weights: list[float], kind: str) -> list[str]:
    if not any(weights):
        return []
    high, best_kicker = _DOWNWARDS[row], _DOWNWARDS[row + 1]
    return [
        _weighted(_span(high + top + kind, high + bottom + kind, top == best_kicker), weight)
        for top, bottom, weight in _runs(weights, row + 1)
    ]


def _span(top: str, bottom: str, from_best: bool) -> str:
    return top if top == bottom else f"{bottom}+" if from_best else f"{top}-{bottom}"


def _combo_words(game: Game, loose: Weights, weights: Weights) -> list[str]:
    """Words for the loose combos, those of classes that are not all of one weight."""
    words = []
    cards = COMBO_CARDS[loose > 0].ravel()
    # A card that is held with every other card is written As*; few cards come near that.
    for card in np.flatnonzero(np.bincount(cards) > 8)[::-1].tolist():
        holding = (COMBOS & np.uint64(CARD_BITS[card]) != 0) & in_deck(game)
        held = weights[holding]
        if held.min() == held.max():
            words.append(_weighted(f"{CARD_NAMES[card]}*", float(held[0])))
            loose[holding] = 0
    numbers = BY_CELL[loose[BY_CELL] > 0]
    combos = zip(COMBO_CARDS[numbers].tolist(), loose[numbers].tolist(), strict=True)
    return words + [_weighted(CARD_NAMES[a] + CARD_NAMES[b], weight) for (a, b), weight in combos]


def _weighted(word: str, weight: float) -> str:
    return word if weight == 1 else f"{word}:{weight_text(weight)}"
