"""The lines that PokerStars and GGPoker write."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from runout.cards import CARD_NAMES, read_cards
from runout.errors import quoted
from runout.games import GAMES, HOLDEM, Game
from runout.histories.betting import HandError, omaha
from runout.histories.money import AMOUNT, CHIPS, PLAY_MONEY, SIGN, ZERO, currency_of, read_amount

_LONGEST_LEAD = 400
_CARD_BY_NAME = {name: card for card, name in enumerate(CARD_NAMES)}

# It starts with a plain letter, not with ^, which makes the search several times faster.
_HEADER = re.compile(
    r"P(?:(okerStars|OKERSTARS)(?i:(?: zoom| home game| home| rush)? ?(?:hand|game))|oker Hand)"
    r" #([\w-]{1,40}):"
)
_GAME = re.compile(
    r"(?:6\+ |split |swap |[56][ -]card )?(?:hold ?['’]?em|omaha(?: ?hi[/-]lo| h/l)?)"
    r"|short ?deck|\bplo(?:-?[568])?\b|\bnlh\b"
    r"|courchevel|fusion|razz|stud\b|draw\b|badugi|lowball",
    re.IGNORECASE,
)
_STAKES = re.compile(rf"({SIGN})[0-9]")
_CURRENCY_CODE = re.compile(r" ([A-Z]{3})\)")
TIME = re.compile(
    r"([0-9]{4})[/-]([0-9]{2})[/-]([0-9]{2})[ -]{1,3}([0-9]{1,2})((?::[0-9]{2}){1,2})"
)

SEAT = re.compile(rf"Seat ([0-9]{{1,2}}): +(\S.*) \({AMOUNT} in chips(?:, [^()]{{1,60}})?\)")
STREET = re.compile(
    r"\*\*\* (?:(FIRST|SECOND|THIRD) )?(?:FLOP|TURN|RIVER) \*\*\*"
    r" +(?:\[(.{1,16})\] +)?\[(.{1,16})\]"
)
RUNS = {None: 0, "FIRST": 0, "SECOND": 1, "THIRD": 2}
UNCALLED = re.compile(rf"Uncalled bet \({AMOUNT}\) returned to +(\S.*)")
COLLECTED = re.compile(rf"(.+) collected {AMOUNT} from (?:the )?(?:main |side )?pot(?:-[0-9]+)?")
CASHED_OUT = re.compile(rf"(.+) cashed out the hand for {AMOUNT}(?: \| Cash Out Fee {AMOUNT})?")
HOUSE_MONEY = re.compile(rf"Cash Drop to Pot ?: total {AMOUNT}")
DEALT = re.compile(r"Dealt to +(\S.*) \[([^\[\]]{1,24})\]")
HEADINGS = frozenset(
    f"*** {run}{heading} ***"
    for heading in ("HOLE CARDS", "PREFLOP", "PRE-FLOP", "SHOW DOWN", "SHOWDOWN")
    for run in ("", "FIRST ", "SECOND ", "THIRD ")
)
# Lines that move neither cards nor money in the pot.
REMARK = re.compile(
    r"No low hand qualified|Betting is capped"
    r'|.+? (?:said, ".*'
    r"|(?:joins|leaves) the table(?: at seat #[0-9]+)?"
    r"|is (?:dis|re)?connected|has (?:dis|re)connected|has returned|is sitting out|sits out"
    r"|has timed out(?: while (?:being )?disconnected)?"
    r"|will be allowed to play after the button|was removed from the table.*"
    r"|finished the tournament.*|wins the tournament.*"
    r"|wins an? .{0,80}(?i:ticket|entry|seat|package).*"
    r"|(?:wins|splits?) .{1,60} for (?:eliminating|splitting the elimination of) .*"
    r"|(?:re-buys|takes the add-on|adds on) and receives .*)"
)

_TOTAL = re.compile(rf"Total pot {AMOUNT}( +Main pot .*)?")
_NAMED_POT = re.compile(rf"pot(?:-[0-9]+)? {AMOUNT}")
_FEE = re.compile(rf"([A-Za-z][A-Za-z ]{{0,30}}) {AMOUNT}")
BOARD = re.compile(r"(?:(FIRST|SECOND|THIRD) )?Board \[(.{0,20})\]")
SUMMARY_REMARK = re.compile(r"Hand was run (?:twice|\w+ times)|FIRST|SECOND|THIRD")
SUMMARY_SEAT = re.compile(r"Seat ([0-9]{1,2}): +(.*)")
OUTCOME = re.compile(
    r" (?:(folded)|(?:showed|mucked) \[([^\[\]]{1,24})\]|(?:mucked|lost|won|collected)(?! \[))"
)
SUMMARY_WON = re.compile(rf"(?:won|collected) \({AMOUNT}\)")


class Header(NamedTuple):
    start: int
    end: int  # of the hand's number and its colon
    site: str
    number: str


def find_headers(text: str) -> Iterator[Header]:
    for found in _HEADER.finditer(text):
        start = found.start()
        lead = text[max(0, start - _LONGEST_LEAD) : start].rpartition("\n")[2].strip()
        # Joined files may lack a line break, but chat does not count, nor does "CoinPoker Hand".
        if lead in ("", "GG") or ('"' not in lead and (found[1] or ":" in lead or "*" in lead)):
            yield Header(start, found.end(), "PokerStars" if found[1] else "GGPoker", found[2])


@lru_cache(maxsize=1024)
def read_table(description: str) -> tuple[Game, str]:
    """The game and the currency, from a hand's first line less its number and time."""
    named = _GAME.findall(description)
    if not named:
        raise HandError(f"no game is named in {quoted(description.strip())}")
    game = _game_named(named[-1].lower())  # the name of a club, a mix or an event comes first
    if "tournament #" in description.lower():
        return game, CHIPS
    stakes = description.rpartition("}")[2]  # after the name of any club
    if code := _CURRENCY_CODE.search(stakes):
        return game, code[1]
    sign = _STAKES.search(stakes)
    return game, currency_of(sign[1]) if sign else PLAY_MONEY


def _game_named(name: str) -> Game:
    if name.startswith(("6+", "short")):
        return GAMES["shortdeck"]
    if name.startswith(("hold", "nlh")):
        return HOLDEM
    if name.startswith(("omaha", "plo", "5", "6")) and "hold" not in name:
        hole_size = 5 if "5" in name else 6 if "6" in name else 4
        return omaha(hole_size, has_low=name.endswith(("lo", "/l", "8")) and name != "plo")
    raise HandError(f"the game is {name}, and only hold'em, short deck and Omaha are read")


class Action(NamedTuple):
    verb: str
    amount: Decimal = ZERO
    all_in: bool = False
    cards: tuple[int, ...] = ()


_WAGER = re.compile(
    r"(calls|bets|raises|straddle|posts(?: (?:the ante|ante|straddle|small & big blinds"
    r"|(?:small|big|button|missed|dead) blind))?)"
    rf" (?:(?<=raises ){AMOUNT} )?(?:(?<=[0-9s] )to )?{AMOUNT}"
    r"((?: and is all-in| and has reached the \S+ cap)*)"
)
_SYNONYMS = {
    "posts ante": "posts the ante",
    "posts straddle": "straddle",
    "posts dead blind": "posts missed blind",
    "posts button blind": "posts big blind",
    "posts": "posts big blind",
}
_CARDS_SHOWN = re.compile(r"(shows|folds|mucks) \[([^\[\]]{1,24})\](?: \(.*\))?")
# Cash-outs and insurance are settled with the house, apart from the pot.
_ASIDE = re.compile(
    r"sits out|is sitting out|doesn't show hand|Chooses to EV Cashout"
    rf"|(?:Pays Cashout Risk|Receives Cashout) \({AMOUNT}\)"
    r"|(?:get an|pay premium of|get (?:\w+ )?compensation of) all-in insurance.*"
)


@lru_cache(maxsize=4096)
def read_action(words: str) -> Action | None:
    """What follows a player's name and colon, or None if it is not understood."""
    words = words.strip().removesuffix(" (disconnect)")
    if words in ("folds", "checks"):
        return Action(words)
    if words in ("mucks hand", "mucks"):
        return Action("mucks")
    if wager := _WAGER.fullmatch(words):
        verb, _, digits, all_in = wager.groups()
        if (verb == "raises") != (" to " in words):
            return None
        return Action(_SYNONYMS.get(verb, verb), read_amount(digits), bool(all_in))
    if shown := _CARDS_SHOWN.fullmatch(words):
        return Action(shown[1], cards=cards_between_brackets(shown[2]))
    return Action("aside") if _ASIDE.fullmatch(words) else None


@lru_cache(maxsize=4096)  # a hand repeats its board and its shown cards
def cards_between_brackets(text: str) -> tuple[int, ...]:
    try:
        cards: tuple[int, ...] | None = tuple([_CARD_BY_NAME[name] for name in text.split()])
    except KeyError:
        cards = read_cards(text)
    if cards is None or len(set(cards)) < len(cards):
        raise HandError(f"{quoted(text)} is not a list of different cards")
    return cards


class Total(NamedTuple):
    pot: Decimal
    pots_after_rake: tuple[Decimal, ...]
    rake: Decimal
    other_fees: Decimal


def read_total(line: str) -> Total:
    """The summary's first line."""
    head, _, fees = line.partition("|")
    total = _TOTAL.fullmatch(head.rstrip())
    if not total:
        raise not_understood(line)
    pots = tuple(map(read_amount, _NAMED_POT.findall(total[2]))) if total[2] else ()
    rake = other_fees = ZERO
    for part in fees.split("|") if fees else ():
        fee = _FEE.fullmatch(part.strip())
        if not fee:
            raise not_understood(line)
        if fee[1] == "Rake":
            rake += read_amount(fee[2])
        else:
            other_fees += read_amount(fee[2])
    return Total(read_amount(total[1]), pots, rake, other_fees)


def not_understood(line: str, offset: int = 0) -> HandError:
    return HandError(f"this line is not understood: {quoted(line)}", offset)
