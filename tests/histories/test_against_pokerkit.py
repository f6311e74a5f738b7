"""Random hands played by PokerKit, written as PHH and as site text, and read back."""

import random
from collections import Counter
from fractions import Fraction

import pokerkit
import pytest
from pokerkit import Automation, HandHistory

NAMES = [
    "made up", "made up: folds", "[Ah Kd] fake", "fake (button)", "Señor Ficción", "folds",
    "Seat 1", "x collected $5", "Dealt to", "*** FLOP ***", "a:b", "не игрок", "made",
]  # fmt: skip
AUTOMATIONS = (
    Automation.ANTE_POSTING,
    Automation.BET_COLLECTION,
    Automation.BLIND_OR_STRADDLE_POSTING,
    Automation.RUNOUT_COUNT_SELECTION,
)
TITLES = {
    "NT": "Hold'em No Limit",
    "FT": "Hold'em Limit",
    "NS": "6+ Hold'em No Limit",
    "PO": "Omaha Pot Limit",
    "FO/8": "Omaha Hi/Lo Limit",
}
UNIT = 240  # every split of a pot is whole, so no odd chips arise


class Played:
    def __init__(self, variant, rng, trimmed):
        count = rng.randint(2, 6)
        ante = rng.choice([0, 2 * UNIT])
        antes = ante if trimmed or rng.random() < 0.5 else {1: ante}
        blinds = [2 * UNIT, 4 * UNIT, *[8 * UNIT] * (count > 3 and rng.random() < 0.3)]
        bets = (4 * UNIT, 8 * UNIT) if variant[0] == "F" else (4 * UNIT,)
        stacks = [UNIT * rng.choice([1, 3, *range(5, 40)]) for _ in range(count)]
        if variant == "FO/8":  # PokerKit splits a side pot for a low that only the main pot holds
            stacks = [12 * UNIT] * count
        self.variant, self.names = variant, rng.sample(NAMES, count)
        self.game = HandHistory.game_types[variant](AUTOMATIONS, trimmed, antes, blinds, *bets)
        self.state = self.game(stacks, count)
        self.deck = sorted(self.state.deck, key=repr)
        rng.shuffle(self.deck)
        self.holes = [self.draw(len(self.state.streets[0].hole_dealing_statuses)) for _ in stacks]
        self.board, self.cards_at_last_action, self.pots = [], 0, []
        self.play(rng)

    def draw(self, count):
        return [self.deck.pop() for _ in range(count)]

    def play(self, rng):
        state = self.state
        for player, hole in enumerate(self.holes):
            state.deal_hole(hole, player)
        while state.status:
            if state.actor_index is not None:
                self.act(rng)
            elif state.can_burn_card("??"):
                state.burn_card("??")
            elif state.can_deal_board():
                self.board += (cards := self.draw(1 if self.board else 3))
                state.deal_board(cards)
            elif state.can_show_or_muck_hole_cards(True):
                self.pots = [(pot.amount, pot.player_indices) for pot in state.pots]
                state.show_or_muck_hole_cards(True)
            elif state.can_kill_hand():
                state.kill_hand()
            elif state.can_push_chips():
                state.push_chips()
            else:
                state.pull_chips()
        self.won = [0] * state.player_count
        for operation in state.operations:
            if isinstance(operation, pokerkit.ChipsPushing):
                self.won = [sum(pair) for pair in zip(self.won, operation.amounts, strict=True)]

    def act(self, rng):
        state, roll = self.state, rng.random()
        self.cards_at_last_action = len(self.board)
        if roll < 0.3 and state.can_complete_bet_or_raise_to():
            least = state.min_completion_betting_or_raising_to_amount
            most = state.max_completion_betting_or_raising_to_amount
            state.complete_bet_or_raise_to(rng.choice([least, most]))
        elif roll > 0.85 and state.checking_or_calling_amount:
            state.fold()
        else:
            state.check_or_call()

    def as_phh(self):
        trimmed = self.state.ante_trimming_status
        written = HandHistory.from_game_state(
            self.game, self.state, players=self.names, ante_trimming_status=trimmed
        )
        return written.dumps()

    def as_site_text(self):
        lines = [f"PokerStars Hand #7:  {TITLES[self.variant]} (480/960) - 2024/01/02 3:04:05 ET"]
        for seat, name in enumerate(self.names):
            lines.append(f"Seat {seat + 1}: {name} ({self.state.starting_stacks[seat]:,} in chips)")
        bets, board = Counter(), []
        for step in self.state.operations:
            seat = getattr(step, "player_index", 0)
            name = self.names[seat]
            match step:
                case pokerkit.AntePosting():
                    lines.append(f"{name}: posts the ante {step.amount:,}")
                    bets[seat] += step.amount
                case pokerkit.BlindOrStraddlePosting():
                    lines.append(f"{name}: posts big blind {step.amount:,}")
                    bets[seat] += step.amount
                case pokerkit.CheckingOrCalling():
                    lines.append(
                        f"{name}: " + (f"calls {step.amount}" if step.amount else "checks")
                    )
                    bets[seat] += step.amount
                case pokerkit.CompletionBettingOrRaisingTo():
                    highest = max(bets.values(), default=0)
                    verb = f"raises {step.amount - highest:,} to" if highest else "bets"
                    lines.append(f"{name}: {verb} {step.amount:,}")
                    bets[seat] = step.amount
                case pokerkit.Folding():
                    lines.append(f"{name}: folds")
                case pokerkit.BetCollection():
                    for who, bet in bets.items():
                        if back := bet - step.bets[who]:
                            lines.append(f"Uncalled bet ({back:,}) returned to {self.names[who]}")
                    bets.clear()
                case pokerkit.BoardDealing():
                    street = {0: "FLOP", 3: "TURN", 4: "RIVER"}[len(board)]
                    earlier = f"{bracketed(board)} " * bool(board)
                    lines.append(f"*** {street} *** {earlier}{bracketed(step.cards)}")
                    board += step.cards
                case pokerkit.HoleCardsShowingOrMucking():
                    lines.append(f"{name}: shows {bracketed(self.holes[seat])}")
        for name, won in zip(self.names, self.won, strict=True):
            lines += [f"{name} collected {won:,} from pot"] * bool(won)
        return "\n".join([*lines, "*** SUMMARY ***", f"Total pot {sum(self.won):,} | Rake 0"])

    def mean_winnings_over_rivers(self):
        shown = {card for seat in self.pots[0][1] for card in self.holes[seat]}
        rivers = set(self.state.deck) - shown - set(self.board[:4])
        means = Counter()
        for river in rivers:
            hands = [
                {
                    seat: kind.from_game_or_none(self.holes[seat], [*self.board[:4], river])
                    for seat in self.pots[0][1]
                }
                for kind in self.state.hand_types
            ]
            for amount, seats in self.pots:
                halves = [{s: made[s] for s in seats if made[s] is not None} for made in hands]
                for half in filter(None, halves):
                    winners = [seat for seat in half if half[seat] == max(half.values())]
                    ways = len(rivers) * len(winners) * sum(map(bool, halves))
                    means.update({self.names[seat]: Fraction(amount, ways) for seat in winners})
        return means


def bracketed(cards):
    return f"[{' '.join(map(repr, cards))}]"


def all_in_hands(variant, count, trimmed=True):
    rng = random.Random(f"{variant} {trimmed}")
    while count:
        hand = Played(variant, rng, trimmed)
        ends = zip(hand.state.stacks, hand.won, strict=True)
        left = [stack - won for stack, won in ends]
        if hand.pots and any(left[seat] == 0 for seat in hand.pots[0][1]):
            count -= 1
            yield hand


def check_same(found, hand):
    pots = [(amount, tuple(hand.names[seat] for seat in seats)) for amount, seats in hand.pots]
    assert [(pot.amount, pot.players) for pot in found.pots] == pots
    won = {player.name: player.won for player in found.players if player.won}
    assert won == {
        name: amount for name, amount in zip(hand.names, hand.won, strict=True) if amount
    }
    assert abs(sum(player.luck for player in found.players)) < 0.001


@pytest.mark.parametrize("variant", TITLES)
def test_pots_and_winnings_are_pokerkits_in_both_formats(variant, all_in):
    for hand in all_in_hands(variant, 25):
        from_phh, from_text = all_in(hand.as_phh()), all_in(hand.as_site_text())
        check_same(from_phh, hand)
        check_same(from_text, hand)
        assert from_phh.players == from_text.players


def test_untrimmed_antes_and_big_blind_antes(all_in):
    for hand in all_in_hands("NT", 60, trimmed=False):
        check_same(all_in(hand.as_phh()), hand)


@pytest.mark.parametrize("variant", TITLES)
def test_expected_is_the_mean_over_every_river(variant, all_in):
    hand = next(hand for hand in all_in_hands(variant, 500) if hand.cards_at_last_action == 4)
    means = hand.mean_winnings_over_rivers()
    for player in all_in(hand.as_phh()).players:
        assert abs(Fraction(player.expected) - means[player.name]) < Fraction(1, 10_000)
