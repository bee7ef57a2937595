"""What following the chart costs in the long run, and how far luck carries a result from that."""

from engine.rules import Rules
from engine.solved import fresh_shoe_edge
from engine.typecheck import check_type

# Percent of the first bet, with a cut card: the Wizard of Odds' calculator, as quoted in
# github.com/RhitManandhar/blackjack-betting-sim.
HOUSE_EDGE = {
    "1D_S17": -0.031195,
    "1D_H17": 0.159447,
    "2D_S17": 0.255315,
    "2D_H17": 0.456879,
    "6D_S17": 0.426215,
    "6D_H17": 0.638726,
    "8D_S17": 0.446861,
    "8D_H17": 0.660828,
}

ROUND_DEVIATION = 1.16  # one round's standard deviation, in first bets


def house_edge(rules: Rules) -> float:
    """Percent of the first bet: the one figure that every screen shows for these rules."""
    check_type("rules", rules, Rules)
    fresh = fresh_shoe_edge(rules)
    return fresh + _cut_card_cost(rules) if rules.penetration else fresh


def _cut_card_cost(rules: Rules) -> float:
    """What a cut card adds for these decks, from the standard game's published figure."""
    return HOUSE_EDGE[rules.name] - fresh_shoe_edge(Rules(rules.decks, rules.dealer_hits_soft_17))
