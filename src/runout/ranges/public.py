"""The public `Range`, and the way from a user's hand to what the engines need."""

from dataclasses import dataclass, field
from functools import cached_property

from runout.errors import InputError, quoted
from runout.games import Game, find_game
from runout.ranges.combo_parser import parse_combos
from runout.ranges.everything import EveryHolding
from runout.ranges.holdings import Holdings
from runout.ranges.source import EVERYTHING
from runout.results import Result


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Range(Result):
    """The hands that a player may hold, each with a weight: `Range("22+, AKs:0.5")`."""

    _holdings: Holdings = field()

    def __init__(self, text: str, game: str = "holdem") -> None:
        object.__setattr__(self, "_holdings", holdings_of(text, find_game(game)))

    @cached_property
    def _totals(self) -> tuple[int, float]:
        return self._holdings.totals()

    @property
    def weight(self) -> float:
        return self._totals[1]

    def __len__(self) -> int:
        return self._totals[0]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Range):
            return NotImplemented
        return (self._holdings.game, str(self)) == (other._holdings.game, str(other))

    def __hash__(self) -> int:
        return hash(str(self))

    def __str__(self) -> str:
        return self._holdings.text


def holdings_of(hand: str | Range, game: Game) -> Holdings:
    if isinstance(hand, Range):
        own = hand._holdings.game
        if (own.deck, own.hole_size) != (game.deck, game.hole_size):
            raise InputError(
                f"the range {quoted(str(hand))} is for {own.title}, not {game.title}",
                f"Make it with game={game.name!r}.",
            )
        return hand._holdings
    if not isinstance(hand, str):
        raise InputError(f"a range must be text, not {quoted(hand)}", "Write it as in 'QQ+, AK'.")
    if game.hole_size == 2:
        return parse_combos(hand, game)
    if hand.strip().lower() in EVERYTHING:
        return EveryHolding(game)
    raise InputError(f"{quoted(hand)} is not a hand in {game.title}")
