"""The game played by listing every pair of hands, sharing no code with runout."""

import json
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from plain_poker import RANKS, deck_of, rank_five

NAMES = (
    "high_card", "pair", "two_pair", "trips", "straight", "flush", "full_house", "quads",
    "straight_flush", "royal_flush",
)  # fmt: skip
ACE_KING = (0, (12, 11, 2, 1, 0))
PLACES = {card: place for place, card in enumerate(deck_of("holdem"))}


def bits(cards):
    return sum(1 << PLACES[card] for card in cards)


def category(rank):
    return 9 if rank == (8, (12, 11, 10, 9, 8)) else rank[0]


class PlainGame:
    """Against one up card. `rules` is a mapping with every payout, and the fees."""

    def __init__(self, deck, up, rules):
        self.fees = {int(size): Fraction(str(fee)) for size, fee in rules["fees"].items()}
        rest = [card for card in deck if card != up]
        self.hands, hidden = list(combinations(rest, 5)), list(combinations(rest, 4))
        mine, his = [rank_five(h) for h in self.hands], [rank_five((*h, up)) for h in hidden]
        order = {rank: place for place, rank in enumerate(sorted({*mine, *his}))}
        self.categories = np.array([category(rank) for rank in mine])
        self.qualifies = np.array([rank >= ACE_KING for rank in his])
        self._mine, self._his = (np.array([order[r] for r in ranks]) for ranks in (mine, his))
        self._hands, self._hidden = (np.array([*map(bits, h)]) for h in (self.hands, hidden))
        cents = np.array([int(100 * Fraction(str(rules["payouts"][name]))) for name in NAMES])
        self._wins = 100 + 2 * cents[self.categories]

    def best_actions(self, hands):
        """For each hand, the value and name of the best action: all pairs of hands as a matrix."""
        possible = self._hands[:, None] & self._hidden == 0
        net = self._net(slice(None), slice(None)) * possible
        dealers = (self._hidden[:, None] & np.array([*map(bits, hands)]) == 0).astype(float)
        for hand, raised, deals in zip(
            hands, (net @ dealers).T, (possible @ dealers).T, strict=True
        ):
            kept, finals = np.unique(self._hands & bits(hand), return_inverse=True)
            played = np.where(kept[finals] == 0, raised, np.maximum(raised, -100 * deals))
            totals = zip(kept, np.bincount(finals, played), np.bincount(finals, deals), strict=True)
            value, fewest = max(
                (Fraction(int(total), 100 * int(count)) - self.fees.get(size, 0), -size)
                for cards, total, count in totals
                if (size := 5 - int(cards).bit_count()) in (0, *self.fees)
            )
            yield value, f"exchange_{-fewest}" if fewest else "fold" if value == -1 else "raise"

    def _net(self, finals, dealers):
        """In cents."""
        mine, wins, his = self._mine[finals, None], self._wins[finals, None], self._his[dealers]
        return np.where(self.qualifies[dealers], (mine > his) * wins - (mine < his) * 300, 100)

    def actions(self, hand):
        """{"fold", "raise" or a set of cards: (value, chance of raising, categories)}."""
        held = bits(hand)
        dealers = self._hidden & held == 0
        found = {}
        for size in (0, *self.fees):
            for discard in combinations(hand, size):
                finals = self._hands & held == held ^ bits(discard)
                net = self._net(finals, dealers)
                possible = self._hands[finals, None] & self._hidden[dealers] == 0
                raised, folded = (net * possible).sum(axis=1), -100 * possible.sum(axis=1)
                raises = (raised > folded) | (size in (0, 5))
                value = Fraction(int(np.where(raises, raised, folded).sum()), -int(folded.sum()))
                counts = np.bincount(self.categories[finals], minlength=10).tolist()
                shares = [Fraction(count, len(net)) for count in counts]
                if not size:
                    found["fold"] = (-1, 0, shares)
                found[frozenset(discard) or "raise"] = (
                    value - self.fees.get(size, 0),
                    Fraction(int(raises.sum()), len(net)),
                    shares,
                )
        return found


@pytest.fixture(scope="session")
def plain_game():
    return PlainGame


@pytest.fixture(scope="session")
def deck_with():
    return lambda ranks: [rank + suit for rank in RANKS if rank in ranks for suit in "cdhs"]


@pytest.fixture(scope="session")
def reference_spots():
    lines = (Path(__file__).parents[1] / "cases/oasis.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


@pytest.fixture(scope="session")
def cheap_rules():
    """Every size of exchange is sometimes best, and the payouts are out of order."""
    return {
        "payouts": dict(zip(NAMES, (2, 1, 1.5, 3, 9, 6.25, 4, 0, 60, 10_000), strict=True)),
        "fees": {"1": 0.5, "2": 0.25, "3": 0, "4": 0.1, "5": 0},
    }
