"""The explanation of one answer."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from runout.chunks import Workers
from runout.errors import InputError
from runout.probability import Probability
from runout.questions.evaluating import steps_of
from runout.questions.explaining.census import take_census
from runout.questions.explaining.counting import CaseCounter
from runout.questions.explaining.range_seats import without_ranges
from runout.questions.explaining.showdown import by_category
from runout.questions.explaining.wording import group_name, listed
from runout.questions.explaining.working import Explanation, Factor, Term
from runout.questions.expressions import cards_in_slots
from runout.questions.planning.crowd import CrowdStage
from runout.questions.planning.matchings import TooLargeError
from runout.questions.planning.planner import Planner
from runout.questions.planning.rows import first_row
from runout.questions.result import OddsResult
from runout.questions.words.table import SHARE_OF

_MOST_OUTCOMES = 25
_MOST_BESIDE_SHOWDOWN = 12


def explained(planner: Planner, result: OddsResult, workers: Workers) -> OddsResult:
    question = planner.question
    is_showdown = any(
        step.operation is SHARE_OF for step in steps_of([question.asked, question.given])
    )
    if not result.exact:
        explanation = Explanation(notes=("The answer is sampled, so there is no count to show.",))
    elif result.total is None:
        note = "The ranges have fractional weights, so deals are weighed and not counted."
        explanation = Explanation(notes=(note,))
    elif any(root.reads for root in planner.roots):
        explanation = _count(*without_ranges(planner), result)
    else:
        explanation = _count(planner, (), result)
    if is_showdown:
        if not 0 < len(explanation.terms) <= _MOST_BESIDE_SHOWDOWN:
            explanation = Explanation()
        try:
            explanation = replace(
                explanation, showdown=tuple(by_category(question, result, workers))
            )
        except InputError:
            note = (
                "The condition is too rare to sample, and the hands too many to count by category."
            )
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
    stage, kinds = None, None
    with suppress(TooLargeError):
        if found := planner.crowd():
            stage = found[1]
            if all(group & stage.slots for group in planner.groups):
                kinds = stage.colouring(first_row(float)).kinds
    census = take_census(planner.deal, planner.roots, planner.groups, kinds)
    if census is None or len(result.outcomes) > _MOST_OUTCOMES:
        return _by_method(planner, result, stage if kinds else None)
    counter = CaseCounter(census, planner.roots[1], stage.slots if stage else 0, combos)
    total_terms = counter.total_terms
    total = sum(term.count for term in total_terms)
    values = [True] if result.probability else counter.values()
    chances = (
        [result.probability]
        if result.probability
        else [each.probability for each in result.outcomes]
    )
    counts = [_part(chance, total) for chance in chances]
    cases = [_checked(counter.terms(value), n) for value, n in zip(values, counts, strict=True)]
    if not total_terms or not (any(cases) or result.favorable == 0):
        return _by_method(planner, result, stage if kinds else None)
    if result.probability:
        return Explanation(
            cases[0], (), total_terms, notes=("No deal is favourable.",) * (not cases[0])
        )
    left_out = [
        str(each.value) for each, terms in zip(result.outcomes, cases, strict=True) if not terms
    ]
    notes = (f"There is no short count for {listed(left_out)}.",) if left_out else ()
    return Explanation((), tuple(cases), total_terms, notes=notes)


def _checked(terms: tuple[Term, ...], count: int | None) -> tuple[Term, ...]:
    """Classes were told apart by hashes, so the terms are held to the planner's own answer."""
    return terms if sum(term.count for term in terms) == count else ()


def _by_method(planner: Planner, result: OddsResult, crowd: CrowdStage | None) -> Explanation:
    return Explanation(notes=tuple(_method_notes(planner, result, crowd)))


def _method_notes(planner: Planner, result: OddsResult, crowd: CrowdStage | None) -> list[str]:
    deal = planner.deal
    groups = [f"{group_name(g, deal)} ({cards_in_slots(g, deal)})" for g in planner.groups]
    notes = [
        "This count has too many cases to write out. It was made by "
        f"{result.method}, over the unknown cards of {listed(groups)}."
    ]
    if crowd is None or len(crowd.outputs) > 1:
        return notes
    colouring = crowd.colouring(first_row(float))
    if len(colouring.values) > 2 or colouring.values.max() > 1:
        return notes
    seats, picks = crowd.slots.bit_count(), crowd.count(colouring).picks.tolist()
    verb = "meet" if colouring.values[1, 0] else "fail"
    sets = ", ".join(f"M({size}) = {count:,}" for size, count in enumerate(picks) if size and count)
    return [
        f"The {seats} random hands are counted by inclusion and exclusion. Let M(j) be the number "
        f"of ways to pick j hands that share no card and that all {verb} the test: {sets}.",
        f"Seating j such hands in order, {seats}!/({seats}-j)! ways, and dealing the other seats "
        "freely gives S(j), which counts a deal once for each j of its hands that do so.",
        "The deals with exactly k such hands are the sum over j of (-1)^(j-k) * C(j,k) * S(j).",
    ]
