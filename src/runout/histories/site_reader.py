"""Playing a PokerStars or GGPoker hand from its text, and holding it to its own summary."""

from decimal import Decimal

from runout.errors import quoted
from runout.histories import site_grammar as grammar
from runout.histories.betting import MOST_SEATS, Hand, HandError, Player
from runout.histories.money import ZERO, read_amount
from runout.histories.site_grammar import Action, Header, cards_between_brackets, read_action

_SUMMARY = "*** SUMMARY ***"
_LONGEST_LINE = 2000


class SiteReader:
    """Reads one hand. `length` then says how many of the lines were its own."""

    def __init__(self, header: Header, text: str) -> None:
        """`text` runs from just after the hand's number to the next hand."""
        self._header = header
        self.lines = list(map(str.strip, text.split("\n")))
        self.length = len(self.lines)
        self._seats: dict[str, Player] = {}
        self._by_number: dict[str, Player] = {}
        self._has_colons = False  # in a name
        self._small_blind: Player | None = None
        self._big_blind: Player | None = None
        self._antes = 0
        self._cashed_out = False

    def read(self) -> Hand:
        if max(map(len, self.lines)) > _LONGEST_LINE:
            offset = self.lines.index(max(self.lines, key=len))
            raise HandError(f"this line is over {_LONGEST_LINE:,} characters long", offset)
        self._read_first_line(self.lines[0])
        if "Hand cancelled" in self.lines:
            raise HandError("the hand was cancelled")
        if _SUMMARY not in self.lines:
            raise HandError("the hand is cut short: it has no summary")
        summary = self.lines.index(_SUMMARY)
        self._read_play(self._read_seats(), summary)
        self._read_summary(summary + 1)
        return self._hand

    def text_after_hand(self) -> str:
        return "\n".join(self.lines[self.length :])

    def _read_first_line(self, line: str) -> None:
        time = grammar.TIME.search(line)
        game, currency = grammar.read_table(line[: time.start()] if time else line)
        self._hand = Hand(self._header.site, self._header.number, game, currency)
        if time:
            self._hand.time = f"{time[1]}-{time[2]}-{time[3]} {time[4]:0>2}{time[5]}"

    def _read_seats(self) -> int:
        """Returns the offset of the first line after them."""
        players, seats = self._hand.players, self._seats
        for offset, line in enumerate(self.lines):
            if seat := grammar.SEAT.match(line):
                number, name, stack = seat.groups()
                if name in seats or len(players) == MOST_SEATS:
                    raise HandError(f"there is a seat too many, for {quoted(name)}", offset)
                seats[name] = player = Player(name, read_amount(stack))
                self._by_number[number] = player
                players.append(player)
                if ": " in name or "\xa0" in name or name[-1] == " ":
                    self._note_odd_name(player)
            elif line and offset and (players or not line.startswith("Table ")):
                break
        if len(players) < 2:
            raise grammar.not_understood(line, offset)
        return offset

    def _note_odd_name(self, player: Player) -> None:
        # A no-break space is dropped outside the list of seats, and a last space at a line's end.
        for spelling in (player.name.replace("\xa0", ""), player.name.rstrip()):
            self._seats.setdefault(spelling, player)
        self._has_colons |= ": " in player.name

    def _read_play(self, start: int, end: int) -> None:
        seats, lines, fold = self._seats, self.lines, self._hand.fold
        offset = start
        try:
            for offset in range(start, end):
                line = lines[offset]
                name, _, words = line.partition(": ")
                if self._has_colons:
                    name, words = self._split_at_name(line)
                player = seats.get(name)
                if player and words == "folds":  # the commonest line by far
                    fold(player)
                elif player and (action := read_action(words)):
                    self._play(player, action)
                elif line and line not in grammar.HEADINGS and not self._read_event(line):
                    raise grammar.not_understood(line)
        except HandError as error:
            raise HandError(error.reason, offset) from None

    def _split_at_name(self, line: str) -> tuple[str, str]:
        for name in sorted(self._seats, key=len, reverse=True):
            if line.startswith(f"{name}: "):
                return name, line[len(name) + 2 :]
        return "", line

    def _play(self, player: Player, action: Action) -> None:
        hand = self._hand
        verb, amount, all_in, cards = action
        if cards:
            player.show(cards)
        if all_in:
            player.said_all_in = True
        if verb in ("calls", "bets", "raises", "checks"):
            if player.folded:
                raise HandError(f"{player.name} {verb} after folding")
            if verb == "checks":
                hand.check(player)
            else:
                hand.act(player)
                (hand.raise_to if verb == "raises" else hand.put_in)(player, amount)
        elif verb == "folds":
            hand.fold(player)
        elif verb == "mucks":
            player.mucked = True
        elif verb not in ("shows", "aside"):
            self._post(player, verb, amount)

    def _post(self, player: Player, verb: str, amount: Decimal) -> None:
        hand = self._hand
        player.dealt_in = True
        if verb == "posts the ante":
            player.ante += amount
            self._antes += 1
            hand.antes_are_trimmed = self._antes > 1  # a lone ante is paid for the whole table
        elif verb == "posts big blind":
            self._big_blind = self._big_blind or player
            hand.put_in(player, amount)
        elif verb == "posts small blind" and self._is_small_blind(player):
            self._small_blind = player
            hand.put_in(player, amount)
        elif verb == "posts small & big blinds":
            live = min(amount, hand.largest_blind)
            hand.put_in(player, live)
            player.dead += amount - live
            return
        elif verb == "straddle":  # states the player's whole bet, even on top of a blind
            hand.raise_to(player, amount)
            return
        else:
            player.dead += amount
        hand.largest_blind = max(hand.largest_blind, amount)

    def _is_small_blind(self, player: Player) -> bool:
        """A missed small blind is written like the real one, but it is dead money."""
        if self._small_blind or not self._big_blind:
            return not self._small_blind
        players = self._hand.players
        return players[players.index(self._big_blind) - 1] is player

    def _read_event(self, line: str) -> bool:
        """Any line but a player's action. Returns whether it was understood."""
        hand, seats = self._hand, self._seats
        if line.startswith("Dealt to "):
            if line[9:].lstrip() in seats:
                return True
            if (dealt := grammar.DEALT.fullmatch(line)) and dealt[1] in seats:
                player = seats[dealt[1]]
                player.hold(cards_between_brackets(dealt[2]))
                hand.hero = seats.get("Hero", hand.hero) if hand.hero else player
                return True
        if street := grammar.STREET.fullmatch(line):
            self._deal(grammar.RUNS[street[1]], street[2] or "", street[3])
        elif (uncalled := grammar.UNCALLED.fullmatch(line)) and uncalled[2] in seats:
            hand.give_back(seats[uncalled[2]], read_amount(uncalled[1]))
        elif (collected := grammar.COLLECTED.fullmatch(line)) and collected[1] in seats:
            player, amount = seats[collected[1]], read_amount(collected[2])
            player.won += amount
            hand.payments.append((player, amount))
        elif (cashed := grammar.CASHED_OUT.fullmatch(line)) and cashed[1] in seats:
            self._cashed_out = True
        elif dropped := grammar.HOUSE_MONEY.fullmatch(line):
            hand.house_money += read_amount(dropped[1])
        else:
            return grammar.REMARK.fullmatch(line) is not None
        return True

    def _deal(self, run: int, earlier_text: str, new_text: str) -> None:
        boards = self._hand.boards
        earlier, new = cards_between_brackets(earlier_text), cards_between_brackets(new_text)
        if run == len(boards):
            boards.append(boards[0][: len(earlier)])
        if run > len(boards) or (earlier != boards[run] and (earlier or run)):
            raise HandError("this board does not follow from the cards dealt before it")
        if run:
            boards[run] += new
        else:
            self._hand.deal(new)

    def _read_summary(self, start: int) -> None:
        lines, total_offset = self.lines, 0
        first_seat = start
        try:
            while first_seat < len(lines) and not lines[first_seat].startswith("Seat "):
                line = lines[first_seat]
                if line.startswith("Total pot ") and not total_offset:
                    total_offset = first_seat
                elif board := grammar.BOARD.fullmatch(line):
                    self._check_board(board[2])
                elif line and not grammar.SUMMARY_REMARK.fullmatch(line):
                    raise grammar.not_understood(line)
                first_seat += 1
        except HandError as error:
            raise HandError(error.reason, first_seat) from None
        if not total_offset:
            raise HandError("the hand is cut short: its summary has no total pot")
        end = first_seat
        while end < len(lines) and (lines[end].startswith("Seat ") or not lines[end]):
            end += 1
        self.length = end
        if self._cashed_out or self._hand.has_all_in_showdown():
            self._read_results(first_seat, end)
        try:
            self._reconcile(lines[total_offset])
        except HandError as error:
            raise HandError(error.reason, total_offset) from None

    def _check_board(self, text: str) -> None:
        cards = cards_between_brackets(text)
        if len(self._hand.boards) == 1:
            agrees = cards == self._hand.boards[0]
        else:  # GGPoker gives only the cards in which a later board differs
            agrees = any(board[len(board) - len(cards) :] == cards for board in self._hand.boards)
        if not agrees:
            raise HandError("the summary's board is not the one that was dealt")

    def _read_results(self, start: int, end: int) -> None:
        """The summary alone has mucked hands, and the pots that a cash-out left unawarded."""
        hand = self._hand
        unlisted = {player for player in hand.players if player.dealt_in}
        for offset in range(start, end):
            line = self.lines[offset]
            seat = grammar.SUMMARY_SEAT.fullmatch(line)
            player = self._by_number.get(seat[1]) if seat else None
            if not seat or not player:
                if "[" in line:
                    raise grammar.not_understood(line, offset)
                continue
            result = seat[2].removeprefix(player.name)
            if outcome := grammar.OUTCOME.search(result):
                unlisted.discard(player)
                if outcome[2]:
                    player.show(cards_between_brackets(outcome[2]))
                elif outcome[1]:  # whoever leaves the table may have no line for the fold
                    player.folded = True
            elif "[" in result:
                raise grammar.not_understood(line, offset)
            if self._cashed_out:
                player.won = sum(map(read_amount, grammar.SUMMARY_WON.findall(result)), ZERO)
        if unlisted and any(
            len(player.cards) < hand.game.hole_size for player in hand.contenders()
        ):
            raise HandError("the hand is cut short: its summary may lack a mucked hand")

    def _reconcile(self, line: str) -> None:
        hand = self._hand
        stated, hand.pots_after_rake, rake, other_fees = grammar.read_total(line)
        total = hand.total_pot()
        if total != stated:
            player, uncalled = hand.uncalled_bet()  # the oldest histories return it unannounced
            if total - uncalled != stated:
                raise HandError(f"the bets add up to {total}, and the total pot is {stated}")
            hand.give_back(player, uncalled)
        won = sum([player.won for player in hand.players], ZERO)
        # Some tables take the jackpot fee from the stacks, and still list it here.
        if stated - won not in (rake + other_fees, rake):
            fees = rake + other_fees
            raise HandError(f"{won} is won and {fees} is raked, from a total pot of {stated}")
