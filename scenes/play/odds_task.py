"""Works out the odds of a decision a moment at a time, so that the cards can keep moving."""

from engine.reasons import Odds, work_out
from engine.view import View


class OddsTask:
    """`odds` is there once `step` has been called often enough. A view with no decision has none."""

    def __init__(self, view: View) -> None:
        self.odds: Odds | None = None
        self._steps = work_out(view) if view.legal_actions else iter(())

    def step(self) -> bool:
        """False if there was nothing left to do."""
        for odds in self._steps:
            self.odds = odds or self.odds
            return True
        return False
