"""A case written out: its pattern, and its factors with their labels."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from math import comb, prod

import numpy as np

from runout.questions.explaining.cases import Case, Grouping, fewer_side
from runout.questions.explaining.census import Census
from runout.questions.explaining.fillings import Slot, fillings_of, slots_of
from runout.questions.explaining.notation import Notation
from runout.questions.explaining.reasons import reason
from runout.questions.explaining.wording import listed, ranks_in
from runout.questions.explaining.working import Factor, Term
from runout.questions.expressions import Column

Steps = list[list[Factor]]

_MOST_IN_LABEL = 40
_MOST_IN_PATTERN = 4


def terms_of(census: Census, grouping: Grouping, chosen: Column) -> list[Term]:
    writer = _Writer(census, grouping, chosen)
    terms = sorted(map(writer.term, grouping.cases), key=lambda term: (-term.count, term.pattern))
    repeats, seen = Counter(term.pattern for term in terms), Counter[str]()
    for place, term in enumerate(terms):
        if repeats[term.pattern] > 1:
            seen[term.pattern] += 1
            terms[place] = replace(term, pattern=f"{term.pattern}, case {seen[term.pattern]}")
    return terms


def with_any_cards(term: Term, group: str, size: int, left: int) -> Term:
    factor = _binomial(left, size, f"{size} of the {left} cards left, for {group}")
    factors = (*term.factors, replace(factor, opens=True))
    return replace(term, pattern=f"{term.pattern} | {group}: any {size}", factors=factors)


def _binomial(whole: int, taken: int, label: str, times: int = 1) -> Factor:
    formula = str(whole) if taken == 1 else f"C({whole},{taken})"
    return Factor(formula + f"^{times}" * (times > 1), comb(whole, taken) ** times, label)


def _part_of(steps: Steps, part: int, label: str, unless: str) -> Steps:
    """Only `part` of the product: as a number with `label`, or as the product less the rest."""
    factors = [factor for step in steps for factor in step]
    whole = prod(factor.value for factor in factors)
    if fewer_side(part, whole) == part:
        return [[Factor(str(part), part, label)]]
    product = "*".join(factor.formula for factor in factors)
    labels = ", then ".join(factor.label for factor in factors)
    return [
        [Factor(f"({product}-{whole - part})", part, f"{labels}; less {whole - part} {unless}")]
    ]


def _product(steps: Steps) -> tuple[Factor, ...]:
    """Steps of several factors are set off by spaces."""
    spaced = any(len(step) > 1 for step in steps)
    return tuple(
        replace(factor, opens=spaced and not place)
        for step in steps
        for place, factor in enumerate(step)
    )


class _Writer:
    def __init__(self, census: Census, grouping: Grouping, chosen: Column) -> None:
        self._census, self._grouping, self._chosen = census, grouping, chosen
        self._notation = Notation(census, grouping)
        self._kinds = grouping.table.kinds

    def term(self, case: Case) -> Term:
        notation, counts = self._notation, self._grouping.table.counts[case.classes[0]]
        if self._grouping.seats:
            return self._by_heads(case, counts)
        has_letters = len(case.classes) > 1
        pools = self._grouping.pools if has_letters else [[n] for n in range(len(self._kinds))]
        slots = sorted(slots_of(counts, pools), key=lambda slot: slot.pool == [notation.other])
        choices = [self._choice(slot) for slot in slots]
        cards = [list(self._cards(slot)) for slot in slots]
        remarks = list(notation.legend(slots))
        has_gaps = has_letters and len(case.classes) < case.fillings
        if has_gaps:
            choices = self._some_fillings(case, slots, choices, remarks)
        if case.favourable < case.deals:
            steps = choices + self._some_cards(case, cards, remarks)
        elif has_gaps:
            steps = choices + cards
        else:
            steps = [choice + own for choice, own in zip(choices, cards, strict=True)]
        pattern = notation.pattern(slots, remarks)
        return Term(pattern, _product(steps), key=notation.key(counts, slots))

    def _choice(self, slot: Slot) -> list[Factor]:
        if slot.choices == len(slot.letters):
            return []
        noun = self._notation.noun(slot.pool) + "s" * (len(slot.letters) > 1)
        label = f"choices for the {noun} {listed(slot.letters)}"
        return [_binomial(slot.choices, len(slot.letters), label)]

    def _cards(self, slot: Slot) -> Iterator[Factor]:
        groups = self._notation.groups
        size = left = self._kinds[slot.pool[0]].bit_count()
        for group, taken in zip(groups, slot.taken, strict=True):
            if len(slot.pool) == 1:
                label = self._notation.taking(slot.pool[0], taken, left)
            else:
                noun, letters = self._notation.noun(slot.pool), listed(slot.letters)
                whose = f"each of {letters}" if slot.letters[1:] else f"{noun} {letters}"
                label = f"{taken} of the {left} cards{' left' * (left < size)} of {whose}"
            if taken and (size > 1 or len(slot.pool) == 1):
                label += f", for {group}" * self._notation.names_groups
                yield _binomial(left, taken, label, len(slot.letters))
            left -= taken

    def _some_fillings(
        self, case: Case, slots: list[Slot], choices: Steps, remarks: list[str]
    ) -> Steps:
        held, count = list(self._grouping.table.counts[case.classes]), len(case.classes)
        is_stated = fewer_side(count, case.fillings) == count
        if not is_stated:
            known = {counts.tobytes() for counts in held}
            held = [c for c in fillings_of(slots, held[0].shape) if c.tobytes() not in known]
        names = self._notation.fillings(held, slots)
        shown = ", ".join(
            names if len(names) <= _MOST_IN_LABEL else [*names[:20], "...", names[-1]]
        )
        brief = (
            listed(names, "or")
            if len(names) <= _MOST_IN_PATTERN
            else f"{names[0]}, ..., {names[-1]}"
        )
        remarks[:] = [brief] if is_stated else [*remarks, f"not {brief}"]
        noun = self._notation.noun(next(slot.pool for slot in slots if slot.pool[1:]))
        return _part_of(choices, count, f"choices of {noun}s: {shown}", f"for {shown}")

    def _some_cards(self, case: Case, cards: Steps, remarks: list[str]) -> Steps:
        rows = np.flatnonzero(np.isin(self._grouping.table.classes, case.classes))
        held = np.flatnonzero(self._grouping.table.counts[case.classes[0]].sum(axis=0))
        of_suits = all(len(ranks_in(self._kinds[kind])) == 1 for kind in held)
        chosen, noun = self._chosen[rows], "suits" if of_suits else "ranks"
        is_stated = fewer_side(case.favourable, case.deals) == case.favourable
        why = reason(self._census, rows, chosen if is_stated else ~chosen, of_suits)
        remarks.append((why if is_stated else f"not {why}") if why else f"some {noun}")
        label = f"way{'s' * (case.favourable > 1)} to choose the {noun}"
        label += f": {why}" if why else " that fit this case"
        return _part_of(cards, case.favourable, label, f"with {why or f'{noun} that do not fit'}")

    def _by_heads(self, case: Case, counts: Column) -> Term:
        """Alike seats are chosen by how many hold each hand, and are then dealt in turn."""
        notation, seats, rows = self._notation, self._grouping.seats, counts.tolist()
        symbols = [name.symbol for name in notation.names]
        hands = [notation.cards(list(zip(symbols, row, strict=True))) for row in rows]
        heads = Counter(hands[seat] for seat in seats)
        waiting, choices = len(seats), []
        for hand, count in list(heads.items())[:-1]:
            label = f"choices of {count} of the {waiting} players to hold {hand}"
            choices.append([_binomial(waiting, count, label)])
            waiting -= count
        left, cards = [kind.bit_count() for kind in self._kinds], []
        for group, row in enumerate(rows):
            who = f"hand {seats.index(group) + 1}" if group in seats else notation.groups[group]
            step = []
            for kind in np.flatnonzero(row).tolist():
                label = f"{notation.taking(kind, row[kind], left[kind])}, for {who}"
                step.append(_binomial(left[kind], row[kind], label))
                left[kind] -= row[kind]
            cards.append(step)
        parts = [f"{name}: {hands[n]}" for n, name in enumerate(notation.groups) if n not in seats]
        parts.append(
            ", ".join(f"{n} player{'s' * (n > 1)} with {hand}" for hand, n in heads.items())
        )
        remarks: list[str] = []
        if case.favourable < case.deals:
            cards = self._some_cards(case, cards, remarks)
        pattern = " | ".join(parts) + "".join(f" ({remark})" for remark in remarks)
        return Term(pattern, _product(choices + cards), key=notation.key(counts))
