"""A flop given by its ranks and a mark, such as Q72r, which stands for every flop like it.

The ranks of a turn and a river may follow.
"""

import re
from collections import Counter
from itertools import product
from typing import NamedTuple

from runout.cards import RANKS, SUIT_NAMES, SUITS

# A ten on the turn is a capital, and the mark for two-tone is not.
_PATTERN = re.compile(
    r"((?:10|[2-9tjqka]){3})(rainbow|rb?|twotone|(?-i:tt?)|fd|monotone|mono|m|([cdhs])\3{1,2})?"
    r"((?:10|[2-9tjqka]){0,2})",
    re.IGNORECASE,
)
_SUIT_COUNTS = {"r": 3, "t": 2, "f": 2, "m": 1}


class FlopPattern(NamedTuple):
    text: str
    ranks: tuple[int, ...]
    suits: int | None  # how many different ones
    main_suit: int | None  # that of two or three cards, as in Q72hh

    @property
    def formula(self) -> str:
        parts = [
            f"count(flop, {RANKS[rank]}) == {n}" for rank, n in Counter(self.ranks[:3]).items()
        ]
        later = zip(("turn", "river"), self.ranks[3:], strict=False)
        parts += [f"has({street}, {RANKS[rank]})" for street, rank in later]
        if self.suits and self.main_suit is not None:
            parts.append(f"count(flop, {SUIT_NAMES[self.main_suit]}) == {4 - self.suits}")
        elif self.suits:
            parts.append(f"distinct_suits(flop) == {self.suits}")
        return " and ".join(parts)

    def flops(self) -> list[tuple[int, ...]]:
        """Each once, with its cards in the order of the ranks."""
        found: dict[object, tuple[int, ...]] = {}
        for suits in product((2, 1, 0, 3), repeat=len(self.ranks)):
            cards = tuple(4 * rank + suit for rank, suit in zip(self.ranks, suits, strict=True))
            fits = self.suits in (None, len(set(suits[:3]))) and len(set(cards)) == len(cards)
            if fits and (self.main_suit is None or suits[:3].count(self.main_suit) > 1):
                found.setdefault((frozenset(cards[:3]), cards[3:]), cards)
        return list(found.values())


def flop_pattern(board: object) -> FlopPattern | None:
    # No pattern has a suit second, so a board of plain cards is spared the regular expressions.
    if not isinstance(board, str) or not 3 <= len(board) <= 30 or board[1] in SUITS:
        return None
    if not (found := _PATTERN.fullmatch(re.sub(r"[\s,-]", "", board))):
        return None
    flop, later = (found[part].upper().replace("10", "T") for part in (1, 4))
    mark = (found[2] or "").lower()
    suits = 4 - len(mark) if found[3] else _SUIT_COUNTS.get(mark[:1])
    main_suit = SUITS.index(mark[0]) if found[3] else None
    return FlopPattern(flop + mark + later, tuple(map(RANKS.index, flop + later)), suits, main_suit)
