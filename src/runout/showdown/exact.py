"""The cheapest way to an exact answer."""

from runout.deal import Deal
from runout.dealing.dealer import Dealer
from runout.dealing.proof import prove_dealable
from runout.dealing.symmetry import suit_classes
from runout.showdown.enumeration import plan_enumeration
from runout.showdown.sweep import plan_sweep
from runout.showdown.tally import Plan


def plan_exact(deal: Deal, by_combo: bool = False) -> Plan:
    """Refuses a deal that does not exist."""
    alike = suit_classes(deal)
    sweep = plan_sweep(deal, alike, by_combo)
    if sweep is None:
        return plan_enumeration(deal, alike, Dealer(deal).acceptance, by_combo)
    prove_dealable(deal)
    return min(sweep, plan_enumeration(deal, alike, 1.0, by_combo), key=lambda plan: plan.seconds)
