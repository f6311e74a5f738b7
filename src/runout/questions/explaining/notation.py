"""How one grouping writes its kinds of card: symbols, letters, and the key to them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from runout.cards import RANKS, SUIT_NAMES
from runout.questions.explaining.cases import Grouping
from runout.questions.explaining.census import Census
from runout.questions.explaining.fillings import Slot
from runout.questions.explaining.wording import (
    Name,
    group_name,
    name_of,
    noun_for,
    ranks_in,
    ranks_text,
    suits_in,
)
from runout.questions.expressions import Column

_LONGEST_RUN = 7
_LONGEST_SYMBOL = 9


class Notation:
    def __init__(self, census: Census, grouping: Grouping) -> None:
        self._deck = census.deal.deck
        self.kinds = grouping.table.kinds
        self.names = [name_of(kind, self._deck) for kind in self.kinds]
        self.groups = [group_name(group, census.deal) for group in census.groups]
        self.names_groups = census.names_groups
        self.other = None  # the place of the kind that is written as "any other card"
        self._aside = ""
        largest = max(self.kinds, key=int.bit_count)
        place = self.kinds.index(largest)
        name = self.names[place]
        is_mixed = len(ranks_in(largest)) > 1 and len(suits_in(largest)) > 1
        is_unwieldy = largest.bit_count() > 24 or len(name.symbol) > _LONGEST_SYMBOL
        if is_mixed and is_unwieldy and [place] in grouping.pools:
            symbol = "?" if len(grouping.pools) < len(self.kinds) else "x"
            self.other = place
            self._aside = f" ({name.symbol.strip('[]')})" * (len(self.kinds) > 1)
            in_deck = "cards left" if census.deal.seen else "cards"
            self.names[place] = Name(symbol, "other cards" if self.kinds[1:] else in_deck)

    def noun(self, pool: Sequence[int]) -> str:
        return noun_for([self.kinds[kind] for kind in pool])

    def taking(self, kind: int, taken: int, left: int) -> str:
        name, size = self.names[kind], self.kinds[kind].bit_count()
        if size == 1:
            return f"the {name.symbol}" if name.symbol == name.plural else f"the last {name.symbol}"
        remaining = " left" * (left < size and not name.plural.endswith("left"))
        return f"{taken} of the {left} {name.plural}{remaining}{self._aside * (kind == self.other)}"

    def cards(self, runs: Sequence[tuple[str, int]]) -> str:
        """From symbols, and how many there are of each."""
        if len(self.kinds) == 1:
            return f"any {runs[0][1]} cards" if runs[0][1] > 1 else "any card"
        return " ".join(f"{s}×{n}" if n > _LONGEST_RUN else " ".join([s] * n) for s, n in runs if n)

    def pattern(self, slots: Sequence[Slot], remarks: Sequence[str]) -> str:
        parts = []
        for group, name in enumerate(self.groups):
            runs = [
                (letter or self.names[slot.pool[0]].symbol, slot.taken[group])
                for slot in slots
                for letter in slot.letters
            ]
            parts.append(f"{name}: " * self.names_groups + self.cards(runs))
        return " | ".join(parts) + (f" ({'; '.join(remarks)})" if remarks else "")

    def legend(self, slots: Sequence[Slot]) -> Iterator[str]:
        """What the letters may stand for, unless that is any rank."""
        for pool, its_slots in groupby(slots, lambda slot: slot.pool):
            noun = self.noun(pool)
            if len(pool) == 1 or (noun == "rank" and len(pool) == len(self.kinds)):
                continue
            letters = [letter for slot in its_slots for letter in slot.letters]
            names = [self.names[kind] for kind in pool]
            cards = sum(self.kinds[kind] for kind in pool)
            spans = {ranks_text(ranks_in(self.kinds[kind])) for kind in pool}
            suits = "different suits" if letters[1:] else "one suit"
            if all(name.symbol in RANKS for name in names):
                meaning = f" from {ranks_text(ranks_in(cards))}"
            elif all(name.plural in SUIT_NAMES for name in names):
                among = f" of {''.join(name.symbol for name in names)}" * (cards != self._deck)
                meaning = f": {suits}{among}"
            elif noun == "suit" and len(pool) == len(SUIT_NAMES) and len(spans) == 1:
                meaning = f": {spans.pop()} of {suits}"
            else:
                meaning = f" from {' '.join(name.symbol for name in names)}"
            yield ", ".join(letters) + meaning

    def key(self, counts: Column, slots: Sequence[Slot] = ()) -> tuple[str, ...]:
        nouns = dict.fromkeys(self.noun(slot.pool) for slot in slots if slot.pool[1:])
        sentences = [
            f"A letter that repeats is the same {noun}; different letters are different {noun}s."
            for noun in nouns
        ]
        lettered = {kind for slot in slots if slot.pool[1:] for kind in slot.pool}
        named = [
            kind
            for kind in range(len(self.kinds))
            if counts[:, kind].any() and kind not in lettered
        ]
        if self.other is not None and self.other in named and self.kinds[1:]:
            sentences.append(f"{self.names[self.other].symbol} is any one of the other cards.")
        if any(self.names[kind].symbol.startswith("[") for kind in named):
            sentences.append("Brackets stand for any one card of those inside.")
        return tuple(sentences)

    def fillings(self, some: Sequence[Column], slots: Sequence[Slot]) -> list[str]:
        """What the letters stand for in these classes, highest first, with a low ace last."""
        lettered = sorted({kind for slot in slots if slot.pool[1:] for kind in slot.pool})
        has_ace = self.names[lettered[0]].symbol == RANKS[-1]

        def height(counts: Column) -> list[int]:
            held = counts[:, lettered].sum(axis=0).tolist()
            below = [-place for place, count in enumerate(held) if count and place >= has_ace]
            return [*(below or [0])[:1], *held]

        def spelled(counts: Column) -> str:
            order = sorted(lettered, key=lambda kind: -int(counts[:, kind].sum()))
            groups = ("".join(self.names[k].symbol * int(row[k]) for k in order) for row in counts)
            return "|".join(filter(None, groups))

        return [spelled(counts) for counts in sorted(some, key=height, reverse=True)]
