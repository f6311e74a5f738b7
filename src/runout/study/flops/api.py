"""`flop`: what a range makes and draws to."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, overload

from runout.arguments import flag
from runout.deal import Deal
from runout.dealing.like_flops import parse_one_deal
from runout.dealing.proof import prove_dealable
from runout.errors import InputError, quoted
from runout.games import Game, find_game
from runout.questions.registry import HOLDEM_AND_OMAHA
from runout.running.chunks import Workers
from runout.running.method import Method
from runout.showdown.kernel_games import kernel_rules
from runout.study.flops.every_flop import EveryFlop, price_every_flop
from runout.study.flops.keeping import narrowed
from runout.study.flops.report import make_report
from runout.study.flops.result import FlopReport

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from runout.ranges.public import Range


@overload
def flop(*ranges: "str | Range", all_flops: Literal[False] = ..., **options: Any) -> FlopReport: ...
@overload
def flop(*ranges: "str | Range", all_flops: bool, **options: Any) -> FlopReport | EveryFlop: ...
def flop(  # type: ignore[misc]
    *ranges: "str | Range",
    board: str = "",
    dead: str = "",
    keep: str | Sequence[str] | None = None,
    all_flops: bool = False,
    game: str = "holdem",
    exact: bool | None = None,
    trials: int | None = None,
    stderr: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    executor: "Executor | None" = None,
) -> FlopReport | EveryFlop:
    """The made hands and draws of one to three ranges, on a board or averaged over all flops.

    `keep` is a condition of the question language, or a list of them. One about hero narrows the
    first range, and one about villain the second. "A; B @50" keeps all that meet A, and half of
    the rest that meet B. `all_flops` gives the first range's equity on each flop instead.
    """
    method, workers = Method(exact, trials, stderr, seed), Workers(threads, executor)
    given = _read_deal(ranges, board, dead, find_game(game))
    if flag(all_flops, "all_flops") and given.board:
        raise InputError("both a board and all flops were asked for", "Leave one of them out.")
    is_holdem = given.game.hole_size == 2 and len(ranges) <= 2
    if all_flops and not is_holdem:
        raise InputError(
            "the equity on every flop is for one or two ranges of two cards",
            "Give a board, or leave it out for the mean of all flops.",
        )
    if method.must_sample and is_holdem and (given.board or all_flops or len(ranges) == 1):
        raise InputError(
            "this report is always exact, so it has no trials or standard error",
            "Leave them out. They are for two ranges with no board.",
        )
    deal, conditions = narrowed(given, keep, workers)
    if any(conditions):
        prove_dealable(deal)
    if all_flops:
        return price_every_flop(deal, workers)
    return make_report(given, deal, conditions, method, workers)


def has_report(game: Game) -> bool:
    return HOLDEM_AND_OMAHA.include(game) and (game.hole_size > 2 or kernel_rules(game) is not None)


def _read_deal(ranges: "Sequence[str | Range]", board: str, dead: str, game: Game) -> Deal:
    if not has_report(game):
        raise InputError(
            f"the flop report is for {HOLDEM_AND_OMAHA.described}, not {game.title}",
            "For the categories that a range makes, ask odds for hand(hero, flop) or hand(hero).",
        )
    if len(ranges) not in (1, 2, 3):
        raise InputError(
            f"the flop report takes one to three ranges, and {len(ranges)} were given",
            "Give each as one argument, as in '22+, AJs+'. Any two cards is random.",
        )
    deal = parse_one_deal(ranges, board, dead, None, game.name)
    if len(deal.board_cards) in (1, 2):
        raise InputError(
            f"the board {quoted(board)} is not a whole flop",
            "Give three to five cards, or none for the mean of all flops.",
        )
    prove_dealable(deal)
    return deal
