"""`oasis`: which of the three answers is asked for, and whether the cards can be dealt."""

from runout.cards import FULL_DECK, cards_text, mask_of, mask_text, parse_cards
from runout.casino.rules import HAND_SIZE, HIDDEN, Rules
from runout.casino.rules_reader import RulesSource, read_rules
from runout.casino.spot import SpotResult, solve_spot
from runout.chunks import Workers
from runout.errors import InputError, quoted


def oasis(
    hand: str | None = None,
    *,
    up: str | None = None,
    dead: str | None = "",
    rules: RulesSource = "oasis",
    threads: int | None = None,
) -> SpotResult:
    """Oasis Poker and Caribbean Stud, exactly."""
    return _spot(hand, up, dead, read_rules(rules), Workers(threads))


def _spot(
    hand: str | None, up: str | None, dead: str | None, rules: Rules, workers: Workers
) -> SpotResult:
    held, shown, seen = (
        parse_cards("" if text is None else text, place)
        for text, place in ((hand, "the hand"), (up, "the up card"), (dead, "the dead cards"))
    )
    if not held:
        raise InputError(
            "no hand was given",
            "Give five cards and the dealer's up card, or ask for the pay table or the edge.",
        )
    if len(held) != HAND_SIZE:
        cause = f"the hand {quoted(cards_text(held))} has {len(held)} card{'s' * (len(held) > 1)}"
        raise InputError(cause, "Give five, as in AhKhQhJh2c.")
    if len(shown) != 1:
        given = quoted(cards_text(shown)) if shown else "none"
        cause = f"the dealer shows one up card, and {given} was given"
        raise InputError(cause, "Give it as in --up 7d.")
    for first, second, places in (
        (held, shown, "the hand and the up card"),
        (held, seen, "the hand and the dead cards"),
        (shown, seen, "the up card and the dead cards"),
    ):
        if twice := mask_of(first) & mask_of(second):
            cause = f"{mask_text(twice)} is in both {places}"
            raise InputError(cause, "A card can be dealt once: change one of them.")
    left = (FULL_DECK & ~mask_of(held + shown + seen)).bit_count()
    if left < (needed := HIDDEN + max(rules.exchanges, default=0)):
        raise InputError(
            f"the dead cards leave {left} in the deck, and the rest of the deal can need {needed}",
            "Give fewer dead cards.",
        )
    return solve_spot(held, shown[0], seen, rules, workers)
