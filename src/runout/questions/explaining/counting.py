"""The terms for one value of a question, and for all the deals that count."""

from dataclasses import replace

import numpy as np

from runout.questions.explaining.cases import Grouper, Grouping
from runout.questions.explaining.census import Census, take_census
from runout.questions.explaining.terms import terms_of, with_any_cards
from runout.questions.explaining.wording import group_name
from runout.questions.explaining.working import Factor, Term
from runout.questions.expressions import Column, Expression, cards_in_slots

_MOST_NAMED = 3
_SUBTRACTION_LENGTH = 1.4  # a case that is taken away is this much harder to follow


class CaseCounter:
    def __init__(
        self, census: Census, given: Expression, crowd: int, combos: tuple[Factor, ...]
    ) -> None:
        self._grouper, self._census, self._combos = Grouper(census, crowd), census, combos
        self._whole_length, self.total_terms = self._all_that_count(given, crowd)

    def _all_that_count(self, given: Expression, crowd: int) -> tuple[float, tuple[Term, ...]]:
        """The groups that the condition reads are counted alone. The others are then any cards."""
        deal, groups = self._census.deal, self._census.groups
        read = [group for group in groups if group & given.reads]
        grouper = self._grouper
        if 0 < len(read) < len(groups) and (census := take_census(deal, [given, given], read)):
            grouper = Grouper(census._replace(names_groups=True), crowd)
        whole = grouper.best(grouper.census.met)
        if whole is None:
            return np.inf, ()
        terms = self._written(grouper, whole, grouper.census.met)
        left = deal.deck.bit_count() - cards_in_slots(sum(grouper.census.groups), deal)
        for group in groups:
            if group not in grouper.census.groups:
                name, size = group_name(group, deal), cards_in_slots(group, deal)
                terms = tuple(with_any_cards(term, name, size, left) for term in terms)
                left -= size
        return whole.length, terms

    def values(self) -> list[object]:
        """Those with some weight. Where flushes are counted apart, a value's rows may cancel."""
        values, weights = self._census.values, self._census.weights * self._census.met
        return [value for value in np.unique(values).tolist() if weights[values == value].sum()]

    def terms(self, value: object) -> tuple[Term, ...]:
        """The deals with this value, or all deals less the others if that is shorter to read."""
        census, whole = self._census, self._whole_length
        yes, no = census.met & (census.values == value), census.met & (census.values != value)
        direct = self._grouper.best(yes)
        longest = direct.length if direct else np.inf
        if longest > whole + _SUBTRACTION_LENGTH:
            opposite = self._grouper.best(no)
            if opposite and whole + opposite.length * _SUBTRACTION_LENGTH < longest:
                less = self._written(self._grouper, opposite, no)
                pattern = f"all but {'; '.join(term.pattern for term in less)}" if less else "all"
                if len(less) > _MOST_NAMED:
                    pattern = f"all but {len(less)} cases"
                key = tuple(dict.fromkeys(sentence for term in less for sentence in term.key))
                return (Term(pattern, (), self.total_terms, less, key),)
        return self._written(self._grouper, direct, yes)

    def _written(
        self, grouper: Grouper, grouping: Grouping | None, chosen: Column
    ) -> tuple[Term, ...]:
        terms = terms_of(grouper.census, grouping, chosen) if grouping else []
        return tuple(replace(term, factors=self._combos + term.factors) for term in terms)
