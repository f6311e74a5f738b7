"""The games, as data: the deck, the hole, and how a hand is made and ranked."""

from dataclasses import dataclass
from functools import cached_property

from runout.cards import ALL_RANKS, EVERY_SUIT, RANKS, mask_text
from runout.errors import InputError, did_you_mean, quoted

CATEGORIES = (
    "high_card", "pair", "two_pair", "trips", "straight", "flush", "full_house", "quads",
    "straight_flush", "royal_flush",
)  # fmt: skip
STREETS = {"flop": 3, "turn": 4, "river": 5}


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    hole_size: int
    board_size: int = 5
    short_deck: bool = False
    exactly_two: bool = False  # a hand is two hole cards and three board cards
    has_low: bool = False  # the best low of eight or better takes half the pot

    @property
    def lowest_rank(self) -> int:
        return RANKS.index("6" if self.short_deck else "2")

    @property
    def rank_count(self) -> int:
        return len(RANKS) - self.lowest_rank

    @cached_property
    def deck(self) -> int:
        return (ALL_RANKS >> self.lowest_rank << self.lowest_rank) * EVERY_SUIT

    @cached_property
    def categories(self) -> tuple[str, ...]:
        """From worst to best."""
        swapped = {"flush": "full_house", "full_house": "flush"} if self.short_deck else {}
        return tuple(swapped.get(category, category) for category in CATEGORIES)

    @cached_property
    def rules(self) -> int:
        """The flags by which the kernels know this game."""
        return (
            self.short_deck | self.exactly_two << 1 | self.has_low << 2 | (not self.board_size) << 3
        )

    def board_too_long(self, cards: int) -> InputError:
        return InputError(
            f"the board has {cards} cards, and {self.title} has {self.board_size or 'none'}",
            "Cards that are merely out of the deck are dead cards.",
        )

    def check_in_deck(self, mask: int, place: str) -> None:
        if strays := mask & ~self.deck:
            raise InputError(
                f"{place} holds {mask_text(strays)}, which {self.title} is played without",
                "The short deck runs from six to ace.",
            )


HOLDEM = Game("holdem", "hold'em", 2)
GAMES = {
    game.name: game
    for game in (
        HOLDEM,
        Game("shortdeck", "short deck", 2, short_deck=True),
        Game("omaha", "Omaha", 4, exactly_two=True),
        Game("omaha5", "five-card Omaha", 5, exactly_two=True),
        Game("omaha6", "six-card Omaha", 6, exactly_two=True),
        Game("omaha8", "Omaha hi-lo", 4, exactly_two=True, has_low=True),
        Game("five-card", "five-card poker", 5, board_size=0),
    )
}


def find_game(name: str) -> Game:
    if isinstance(name, str) and (game := GAMES.get(name) or GAMES.get(name.strip().lower())):
        return game
    spelled = str(name).lower().replace("plo", "omaha").replace("nlhe", "holdem")
    fix = f"{did_you_mean(spelled, GAMES)} The games are {', '.join(GAMES)}."
    raise InputError(f"there is no game {quoted(name)}", fix.strip())
