"""The cheapest way to an exact answer."""

from runout.deal import Deal
from runout.dealing.dealer import Dealer
from runout.showdown.enumeration import plan_enumeration
from runout.showdown.sweep import plan_sweep
from runout.showdown.tally import Plan

_NOT_WORTH_COMPARING = 1e-3  # seconds


def plan_exact(deal: Deal, by_combo: bool = False) -> Plan:
    """Refuses a deal that does not exist."""
    sweep = plan_sweep(deal, by_combo)
    if sweep is None:
        return plan_enumeration(deal, Dealer(deal).acceptance, by_combo)
    if sweep.seconds < _NOT_WORTH_COMPARING:
        return sweep
    return min(sweep, plan_enumeration(deal, 1.0, by_combo), key=lambda plan: plan.seconds)
