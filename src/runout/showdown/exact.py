"""The cheapest way to an exact answer."""

from runout.deal import Deal
from runout.dealing.dealer import Dealer
from runout.showdown.enumeration import plan_enumeration
from runout.showdown.sweep import plan_sweep
from runout.showdown.sweep_four import plan_sweep_four
from runout.showdown.tally import Plan

_NOT_WORTH_COMPARING = 1e-3  # seconds


def plan_exact(deal: Deal, by_combo: bool = False) -> Plan:
    """Refuses a deal that does not exist."""
    sweep, acceptance = plan_sweep(deal, by_combo), 1.0
    if sweep is None:
        acceptance = Dealer(deal).acceptance
        sweep = plan_sweep_four(deal, acceptance, by_combo)
    elif sweep.seconds < _NOT_WORTH_COMPARING:
        return sweep
    enumeration = plan_enumeration(deal, acceptance, by_combo)
    return sweep if sweep is not None and sweep.seconds <= enumeration.seconds else enumeration
