"""What following the chart costs in the long run, and how far luck carries a result from that."""

from engine.rules import Rules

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
    """Percent of the first bet."""
    return HOUSE_EDGE[rules.name]
