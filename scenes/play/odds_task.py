"""Works out the odds of a decision a moment at a time, so that the cards can keep moving."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine import odds
from engine.coach import Values, weigh
from engine.odds import StandingChances
from engine.round import Phase
from engine.view import View


@dataclass(frozen=True)
class Odds:
    """The figures for one decision."""

    view: View
    values: Values
    hit_busts: float = 0
    dealer_busts: float = 0
    standing: StandingChances = StandingChances(0, 0, 0)  # noqa: RUF009 (it is immutable)
    hole_is_ten: float = 0


class OddsTask:
    """`odds` is there once `step` has been called often enough. A view with no decision has none."""

    def __init__(self, view: View) -> None:
        self.odds: Odds | None = None
        self._steps = self._calculate(view)

    def step(self) -> bool:
        """False if there was nothing left to do."""
        for _ in self._steps:
            return True
        return False

    def _calculate(self, view: View) -> Iterator[None]:
        if not view.legal_actions:
            return
        values = yield from weigh(view)
        yield
        if view.phase is Phase.INSURANCE:
            self.odds = Odds(view, values, hole_is_ten=odds.ten_chance(view.unseen))
        else:
            position = (view.up, view.unseen, view.rules)
            hit_busts = odds.hit_bust_chance(view.hand.values, *position)
            dealer_busts = odds.dealer_bust_chance(*position)
            yield
            standing = odds.standing_chances(view.hand.values, *position, len(view.hands))
            self.odds = Odds(view, values, hit_busts, dealer_busts, standing)
        yield
