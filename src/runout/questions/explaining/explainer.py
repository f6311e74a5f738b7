"""The explanation of one answer."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from runout.chunks import Workers
from runout.errors import InputError
from runout.method import EXACT_SECONDS
from runout.probability import Probability
from runout.questions.evaluating import steps_of
from runout.questions.explaining.census import take_census
from runout.questions.explaining.counting import CaseCounter
from runout.questions.explaining.range_seats import without_ranges
from runout.questions.explaining.showdown import by_category
from runout.questions.explaining.wording import group_name, listed
from runout.questions.explaining.working import Explanation, Factor, Term
from runout.questions.expressions import cards_in_slots
from runout.questions.planning.crowd import Colouring, CrowdStage
from runout.questions.planning.matchings import TooLargeError
from runout.questions.planning.planner import Planner
from runout.questions.planning.rows import first_row
from runout.questions.result import OddsResult
from runout.questions.words.players import SHARE_OF

_MOST_OUTCOMES = 25
_MOST_BESIDE_SHOWDOWN = 12


def explained(planner: Planner, result: OddsResult, workers: Workers) -> OddsResult:
    question = planner.question
    if not result.exact:
        explanation = Explanation(notes=("The answer is sampled, so there is no count to show.",))
    elif result.total is None:
        note = "The ranges have fractional weights, so deals are weighed and not counted."
        explanation = Explanation(notes=(note,))
    elif any(root.reads for root in planner.roots):
        explanation = _count(*without_ranges(planner), result)
    else:
        explanation = _count(planner, (), result)
    steps = steps_of([question.asked, question.given])
    if any(step.operation is SHARE_OF for step in steps):
        is_short = 0 < len(explanation.terms) <= _MOST_BESIDE_SHOWDOWN
        explanation = explanation if is_short else Explanation()
        try:
            players = tuple(by_category(question, result, workers))
            explanation = replace(explanation, showdown=players)
        except InputError:
            note = "The hands are too many to count by category, and too rare to sample."
            explanation = replace(explanation, notes=(*explanation.notes, note))
    return replace(_recounted(result, explanation), explanation=explanation)


def _recounted(result: OddsResult, explanation: Explanation) -> OddsResult:
    """With the counts of the terms, which may tell fewer groups apart than the plan did."""
    total = sum(term.count for term in explanation.total_terms)
    if not total or result.total is None:
        return result
    outcomes = [replace(each, count=_part(each.probability, total)) for each in result.outcomes]
    favorable = _part(result.probability, total) if result.probability else None
    return replace(result, favorable=favorable, total=total, outcomes=tuple(outcomes))


def _part(chance: Probability, total: int) -> int | None:
    part = (chance.fraction or Fraction(0)) * total
    return part.numerator if part.denominator == 1 else None


def _count(planner: Planner, combos: tuple[Factor, ...], result: OddsResult) -> Explanation:
    """`combos` are factors of every term."""
    if not planner.groups:
        settled = (Term("the cards as given", combos),)
        return Explanation(
            settled * bool(result.favorable), (settled,) * len(result.outcomes), settled
        )
    crowd, colouring = _crowd_of(planner)
    census = take_census(
        planner.deal, planner.roots, planner.groups, colouring.kinds if colouring else None
    )
    if census is not None and len(result.outcomes) <= _MOST_OUTCOMES:
        counter = CaseCounter(census, planner.roots[1], crowd.slots if crowd else 0, combos)
        if counter.total_terms and (explanation := _by_cases(counter, result)):
            return explanation
    if crowd and colouring and (notes := _head_count_notes(crowd, colouring)):
        return Explanation(notes=notes)
    deal = planner.deal
    groups = [f"{group_name(g, deal)} ({cards_in_slots(g, deal)})" for g in planner.groups]
    note = (
        f"This count has too many cases to write out. Its method is {result.method}, "
        f"over the unknown cards of {listed(groups)}."
    )
    return Explanation(notes=(note,))


def _crowd_of(planner: Planner) -> tuple[CrowdStage | None, Colouring | None]:
    """The seats that are read alike, and their holdings if nothing else is dealt."""
    with suppress(TooLargeError):
        if found := planner.crowd():
            _, crowd = found
            is_alone = not sum(planner.groups) & ~crowd.slots
            return crowd, crowd.colouring(first_row(float)) if is_alone else None
    return None, None


def _by_cases(counter: CaseCounter, result: OddsResult) -> Explanation | None:
    total = sum(term.count for term in counter.total_terms)

    def checked(value: object, chance: Probability) -> tuple[Term, ...]:
        """Classes were told apart by hashes, so the terms are held to the planner's answer."""
        terms = counter.terms(value)
        return terms if sum(term.count for term in terms) == _part(chance, total) else ()

    if result.probability is not None:
        if not result.favorable:
            return Explanation((), (), counter.total_terms, notes=("No deal is favourable.",))
        terms = checked(True, result.probability)
        return Explanation(terms, (), counter.total_terms) if terms else None
    outcomes = zip(counter.values(), result.outcomes, strict=True)
    cases = {str(each.value): checked(value, each.probability) for value, each in outcomes}
    left_out = [value for value, terms in cases.items() if not terms]
    notes = (f"There is no short count for {listed(left_out)}.",) if left_out else ()
    return Explanation((), tuple(cases.values()), counter.total_terms, notes=notes)


def _head_count_notes(crowd: CrowdStage, colouring: Colouring) -> tuple[str, ...]:
    """Empty unless each seat is put to one test."""
    if colouring.values.shape != (2, 1) or colouring.values.sum() != 1:
        return ()
    try:
        picks = crowd.count(colouring, 1e9 * EXACT_SECONDS).picks.tolist()
    except TooLargeError:
        return ()
    seats, verb = crowd.slots.bit_count(), "meet" if colouring.values[1, 0] else "fail"
    sets = ", ".join(f"M({size}) = {count:,}" for size, count in enumerate(picks) if size and count)
    return (
        f"The {seats} random hands are counted by inclusion and exclusion. Let M(j) be the number "
        f"of ways to pick j hands that share no card and that all {verb} the test: {sets}.",
        f"Seating j such hands, in {seats}!/({seats}-j)! ways, and dealing the other seats freely "
        "gives S(j). It counts a deal once for each set of j such hands in it.",
        "The deals with exactly k such hands are the sum over j of (-1)^(j-k) * C(j,k) * S(j).",
    )
